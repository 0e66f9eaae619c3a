//! Settings worth trying, and a measure of any settings that no opponent disturbs.

use super::forms::read_player;
use super::{JsResult, read_setup, to_js_list};
use crate::arena::{self, Setup};
use crate::game::{Pace, Preset};
use crate::games;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The presets of the bot in a seat such as "magus:depth=6".
#[wasm_bindgen(js_name = listPresets)]
pub fn list_presets(game: &str, seat: &str) -> JsResult<Vec<Ts<Preset>>> {
    let game = games::find(game)?;
    to_js_list(game.bots[read_player(game, seat)?.bot].presets.iter().copied())
}

/// The first seat's pace with the field to itself. Nothing if it gets nowhere.
#[wasm_bindgen(js_name = soloPace)]
pub fn solo_pace(setup: Ts<Setup>) -> JsResult<Option<Ts<Pace>>> {
    Ok(arena::solo_pace(read_setup(&setup)?)?.as_ref().map(Tsify::into_ts).transpose()?)
}
