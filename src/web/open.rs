//! Opening a file without holding up the page: a worker reads and checks it, and the page takes its turns in slices.

use super::{GameMap, JsResult, LiveMatch};
use crate::arena::{Match, Opened, Recording, Turn};
use crate::games;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// About how much JSON the page takes at a time, which it plays back in a few milliseconds.
const SLICE_BYTES: usize = 64_000;

/// What a file holds.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[tsify(hashmap_as_object)]
pub enum Contents {
    /// A map.
    Map {
        /// The id of the game that it is for.
        game: &'static str,
        /// As in the game's map file.
        map: GameMap,
    },
    /// A game, ours or CodinGame's.
    Replay {
        /// For the constructor of a `ReplayLoader`.
        setup: String,
        /// For its `add`, in order.
        slices: Vec<String>,
        /// Where it comes from. Empty for a replay of ours.
        origin: String,
        /// Where and how our referee first departs from CodinGame's.
        disagreement: Option<String>,
    },
}

/// Reads and checks a replay, or a map, most likely of `game`. This can take a second, so call it in a worker.
#[wasm_bindgen(js_name = readContents)]
pub fn read_contents(text: &str, game: &str) -> JsResult<Ts<Contents>> {
    let contents = match Opened::read(text, games::find(game)?)? {
        Opened::Map(game, map) => Contents::Map { game, map: GameMap(map) },
        Opened::Replay(recording) => {
            let Recording { game, origin, disagreement } = *recording;
            let setup = serde_json::to_string(&game.replay().setup)?;
            Contents::Replay { setup, slices: slice(&game.replay().turns)?, origin, disagreement }
        }
    };
    Ok(contents.into_ts()?)
}

/// The turns as lines of JSON.
fn slice(turns: &[Turn]) -> JsResult<Vec<String>> {
    let mut slices: Vec<String> = Vec::new();
    for turn in turns {
        let line = serde_json::to_string(turn)? + "\n";
        match slices.last_mut() {
            Some(last) if last.len() < SLICE_BYTES => last.push_str(&line),
            _ => slices.push(line),
        }
    }
    Ok(slices)
}

/// A replay on its way into the page.
#[wasm_bindgen]
pub struct ReplayLoader(Match);

#[wasm_bindgen]
impl ReplayLoader {
    /// Starts from the `setup` that `readContents` gave.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> JsResult<Self> {
        Ok(Self(Match::resume(serde_json::from_str(setup)?)?))
    }

    /// Plays back the next slice.
    pub fn add(&mut self, slice: &str) -> JsResult<()> {
        slice.lines().try_for_each(|line| Ok(self.0.replay_turn(&serde_json::from_str(line)?)?))
    }

    /// The match. This frees the loader.
    pub fn finish(self) -> LiveMatch {
        self.0.into()
    }
}
