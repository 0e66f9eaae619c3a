//! The speed of a search in this browser.

use super::JsResult;
use crate::arena::{self, Workload};
use crate::math::lanes::Level;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The turns a second that a bot simulates, measured as `pitlane bench` does. It blocks for about a second a game.
#[wasm_bindgen]
pub fn benchmark(workload: Ts<Workload>) -> JsResult<f64> {
    Ok(arena::benchmark(&workload.to_rust()?, Level::best())?.turns_per_second)
}
