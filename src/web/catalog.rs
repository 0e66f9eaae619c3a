//! What there is to choose from.

use super::{GameMap, JsResult};
use crate::arena::{Seed, Setup};
use crate::game::{BotInfo, GameInfo, Showcase};
use crate::games;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a bot is presented.
#[derive(Serialize, Tsify)]
pub struct BotSummary {
    /// The name in a seat.
    pub name: &'static str,
    /// The name in the page.
    pub title: &'static str,
    /// Its method in a few words, with credit.
    pub method: &'static str,
    /// A sentence or two on how it plays.
    pub summary: &'static str,
}

impl From<&BotInfo> for BotSummary {
    fn from(&BotInfo { name, title, method, summary, .. }: &BotInfo) -> Self {
        Self { name, title, method, summary }
    }
}

/// The choices that a game offers.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    /// The name in a setup.
    pub id: &'static str,
    /// The name in the page.
    pub title: &'static str,
    /// What `generateMap` can draw.
    pub map_kinds: Vec<&'static str>,
    /// Its built-in bots.
    pub bots: Vec<BotSummary>,
    /// How many can play.
    pub seat_counts: Vec<usize>,
    /// What a visitor first meets.
    pub showcase: Showcase,
}

impl From<&GameInfo> for GameSummary {
    fn from(game: &GameInfo) -> Self {
        let &GameInfo { id, title, showcase, .. } = game;
        let bots = game.bots.iter().map(BotSummary::from).collect();
        Self { id, title, map_kinds: game.map_kinds.into(), bots, seat_counts: game.seats.clone().collect(), showcase }
    }
}

/// Every game.
#[cfg(feature = "extras")]
#[wasm_bindgen(js_name = listGames)]
pub fn list_games() -> JsResult<Vec<Ts<GameSummary>>> {
    super::to_js_list(games::all().iter().map(|game| GameSummary::from(&**game)))
}

/// The choices that a game offers.
#[wasm_bindgen(js_name = describeGame)]
pub fn describe_game(game: &str) -> JsResult<Ts<GameSummary>> {
    Ok(GameSummary::from(&**games::find(game)?).into_ts()?)
}

/// Draws a map of some kind, for a setup's game, options and seed.
#[wasm_bindgen(js_name = generateMap)]
pub fn generate_map(setup: Ts<Setup>, kind: &str) -> JsResult<Ts<GameMap>> {
    let setup = super::read_setup(&setup)?;
    let game = games::find(&setup.game)?;
    let options = setup.read_options(game)?;
    Ok(GameMap(game.generate_map(kind, &options, setup.seats.len(), setup.seed.0)?).into_ts()?)
}

/// A new seed from the system.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> JsResult<String> {
    Ok(Seed::fresh()?.to_string())
}
