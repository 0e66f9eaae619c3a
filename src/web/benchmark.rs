//! The speed of a search in this browser.

use super::JsResult;
use crate::math::lanes::Level;
use crate::{arena, games};
use wasm_bindgen::prelude::*;

/// The turns a second that a game's first bot simulates, measured as `pitlane bench` does. It blocks for 0.6 s a game.
#[wasm_bindgen]
pub fn benchmark(game: &str, games: usize) -> JsResult<f64> {
    Ok(arena::benchmark(games::find(game)?, None, games.max(1), Level::best())?.turns_per_second)
}
