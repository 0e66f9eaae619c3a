//! What the page takes from a match, other than its replay.

use super::{JsResult, LiveMatch};
use crate::arena::{Export, Setup};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A bot for CodinGame, but for its sources.
#[derive(Serialize, Tsify)]
pub struct ExportedBot {
    /// The start of the file.
    header: String,
    /// The name of the file, among those that the build leaves in `bots/`, that is the rest.
    bundle: String,
    /// Why it may run out of time on CodinGame.
    warning: Option<String>,
}

#[wasm_bindgen]
impl LiveMatch {
    /// How the game began, with its map.
    pub fn setup(&self) -> JsResult<Ts<Setup>> {
        Ok(self.game().replay().setup.into_ts()?)
    }

    /// Exports whoever plays a seat now, under this match's rules: with a safe time to think, or else with the budget
    /// that it has. Nothing unless it is a built-in bot.
    #[wasm_bindgen(js_name = exportBot)]
    pub fn export_bot(&self, seat: usize, on_the_clock: bool) -> JsResult<Option<Ts<ExportedBot>>> {
        let game = self.game().game();
        let options = self.game().replay().setup.read_options(game)?;
        let Ok(export) = Export::as_it_is(game, &self.seats()[seat], options) else { return Ok(None) };
        let export = if on_the_clock { export.on_the_clock() } else { export };
        let bot = ExportedBot { header: export.header(), bundle: export.bundle_name(), warning: export.warning() };
        Ok(Some(bot.into_ts()?))
    }
}
