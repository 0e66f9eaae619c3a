//! Links, as the text that the page compresses.

use super::{JsResult, LiveMatch};
use crate::arena::{ENGINE_VERSION, Link, LinkContent, Setup, check_size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a link says beside its match.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct LinkDetails {
    /// A live link's setup, with the map written out and the seats as they end up. An exact replay has none.
    setup: Option<Setup>,
    /// The turn to show first.
    turn: usize,
    /// The version that made the link, if it is not this one.
    other_engine: Option<String>,
    /// The source of a bot, to be offered and not run.
    code: Option<String>,
}

/// A link that has been read and checked.
#[wasm_bindgen]
pub struct OpenedLink {
    details: Ts<LinkDetails>,
    game: LiveMatch,
}

#[wasm_bindgen]
impl OpenedLink {
    /// Reads a link's unpacked bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> JsResult<Self> {
        let link = Link::from_json(bytes)?;
        let game = link.open()?;
        let (setup, turn) = match link.content {
            LinkContent::Live { changes, .. } => {
                let mut setup = game.replay().setup.clone();
                for (_, change) in changes {
                    setup.seats[change.seat] = change.to;
                }
                (Some(setup), 0)
            }
            LinkContent::Exact { turn, .. } => (None, turn.min(game.turns())),
        };
        let other_engine = Some(link.engine).filter(|engine| engine != ENGINE_VERSION);
        Ok(Self { details: LinkDetails { setup, turn, other_engine, code: link.code }.into_ts()?, game: game.into() })
    }

    /// What it says beside its match.
    pub fn details(&self) -> Ts<LinkDetails> {
        self.details.clone()
    }

    /// Its match. This frees the link.
    #[wasm_bindgen(js_name = intoMatch)]
    pub fn into_match(self) -> LiveMatch {
        self.game
    }
}

/// Refuses a file that is too large, before it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> JsResult<()> {
    Ok(check_size(bytes as usize)?)
}

/// Refuses more bytes than a link may unpack to.
#[wasm_bindgen(js_name = checkLinkSize)]
pub fn check_link_size(bytes: usize) -> JsResult<()> {
    Ok(Link::check_size(bytes)?)
}

#[wasm_bindgen]
impl LiveMatch {
    /// The text of a link from which the same bots play this game again. A game that they cannot repeat is refused.
    #[wasm_bindgen(js_name = liveLink)]
    pub fn live_link(&self, code: Option<String>) -> JsResult<String> {
        with_code(Link::live(self.game())?, code)
    }

    /// The text of a link to all that has been played, which opens on a turn.
    #[wasm_bindgen(js_name = exactLink)]
    pub fn exact_link(&self, turn: usize, code: Option<String>) -> JsResult<String> {
        with_code(Link::exact(self.game(), turn), code)
    }
}

fn with_code(mut link: Link, code: Option<String>) -> JsResult<String> {
    link.code = code;
    Ok(link.to_json()?)
}
