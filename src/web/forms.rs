//! Seats and options as forms, so that the page never reads or writes their text itself.

use super::{BotSummary, JsResult, read_setup, slider, to_js_list};
use crate::arena::{Seat, Seed, Setup};
use crate::error::{Error, Result};
use crate::game::{GameSpec, Player};
use crate::games;
use crate::params::{Param, Settings};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A parameter with its value, ready for a control. Values are text, as they are typed.
#[derive(Serialize, Tsify)]
pub struct Field {
    /// What it is.
    pub param: Param,
    /// Its value now.
    pub value: String,
    /// Its value when none is given.
    pub default: String,
    /// The values along its slider.
    pub stops: Vec<String>,
    /// The index of the stop nearest to its value.
    pub stop: usize,
}

/// Who plays a seat, and how they are tuned.
#[derive(Serialize, Tsify)]
pub struct SeatForm {
    /// The bot.
    pub bot: BotSummary,
    /// Its parameters, in the order declared.
    pub fields: Vec<Field>,
}

pub(super) fn fields(settings: &Settings) -> impl Iterator<Item = Field> + '_ {
    settings.iter().map(|(param, value)| {
        let stops = slider::stops(param);
        let gap = |index: &usize| (stops[*index] - value).abs();
        Field {
            param: param.clone(),
            value: param.format(value),
            default: param.format(param.default),
            stop: (0..stops.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0),
            stops: stops.iter().map(|stop| param.format(*stop)).collect(),
        }
    })
}

pub(super) fn read_player(game: &GameSpec, seat: &str) -> Result<Player> {
    match Seat::parse(game, seat, Seed::default())? {
        Seat::BuiltIn(player) => Ok(player),
        _ => Err(Error::new("only the pitlane command runs cmd: seats; here use a built-in bot")),
    }
}

/// The form of a seat such as "magus:depth=6".
#[wasm_bindgen(js_name = describeSeat)]
pub fn describe_seat(game: &str, seat: &str) -> JsResult<Ts<SeatForm>> {
    let game = games::find(game)?;
    let player = read_player(game, seat)?;
    Ok(SeatForm { bot: (&game.bots[player.bot]).into(), fields: fields(&player.settings).collect() }.into_ts()?)
}

/// The same seat with one parameter changed. It names only what differs from the bot's defaults.
#[wasm_bindgen(js_name = editSeat)]
pub fn edit_seat(game: &str, seat: &str, key: &str, value: &str) -> JsResult<String> {
    let game = games::find(game)?;
    let mut player = read_player(game, seat)?;
    player.settings.set(key, value)?;
    let changed = player.settings.iter().filter(|(param, value)| *value != param.default);
    let mut assignments: Vec<_> =
        changed.map(|(param, value)| format!("{}={}", param.key, param.format(value))).collect();
    if player.seed != Seed::default().0 {
        assignments.push(format!("seed={}", player.seed));
    }
    let name = game.bots[player.bot].name;
    Ok(if assignments.is_empty() { name.into() } else { format!("{name}:{}", assignments.join(",")) })
}

/// The form of a setup's options.
#[wasm_bindgen(js_name = describeOptions)]
pub fn describe_options(setup: Ts<Setup>) -> JsResult<Vec<Ts<Field>>> {
    let setup = read_setup(&setup)?;
    let options = setup.read_options(games::find(&setup.game)?)?;
    to_js_list(fields(&options))
}
