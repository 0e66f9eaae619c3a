//! What JavaScript can call. Plain values cross as the types that tsify declares, and refusals as thrown `Error`s.
//!
//! An export costs download size whether or not it is called, so those that no embedded race needs are `extras`.

#[cfg(feature = "extras")]
mod advice;
#[cfg(feature = "extras")]
mod arrange;
#[cfg(feature = "extras")]
mod benchmark;
#[cfg(feature = "extras")]
mod branch;
mod catalog;
#[cfg(feature = "extras")]
mod demo;
#[cfg(feature = "extras")]
mod driver;
mod editor;
mod embed;
#[cfg(feature = "extras")]
mod export;
mod forms;
mod frame;
#[cfg(feature = "extras")]
mod guest;
#[cfg(feature = "extras")]
mod insight;
#[cfg(feature = "extras")]
mod inspect;
mod link;
mod live;
mod mirror;
#[cfg(feature = "extras")]
mod open;
mod painter;
mod slider;
#[cfg(feature = "extras")]
mod study;
mod thoughts;
#[cfg(feature = "extras")]
mod trial;
#[cfg(feature = "extras")]
mod tuning;

#[cfg(feature = "extras")]
pub use advice::Advice;
#[cfg(feature = "extras")]
pub use benchmark::benchmark;
pub use catalog::{BotSummary, GameSummary, describe_game, fresh_seed, generate_map};
#[cfg(feature = "extras")]
pub use driver::Cockpit;
pub use editor::{EditorStatus, TrackEditor};
pub use forms::{Field, SeatForm, describe_options, describe_seat, edit_seat};
pub use frame::Frame;
#[cfg(feature = "extras")]
pub use guest::{BotKit, GuestMove, HostedMatch, describe_bot_kit};
#[cfg(feature = "extras")]
pub use inspect::Exchange;
pub use link::{LinkDetails, OpenedLink, check_file_size, check_link_size};
pub use live::LiveMatch;
pub use mirror::Mirror;
#[cfg(feature = "extras")]
pub use open::{Contents, ReplayLoader, read_contents};
pub use painter::{LayerSummary, Painter, Viewport, list_layers};
pub use thoughts::Focus;

use crate::arena::Setup;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsError>;

/// A map, as in its game's map file.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
#[tsify(hashmap_as_object)]
pub struct GameMap(#[tsify(type = "object")] serde_json::Value);

/// Unlike [`Ts::to_rust`], this leaves a refusal in the words of our own checks, with no Rust type named.
fn read_setup(setup: &Ts<Setup>) -> JsResult<Setup> {
    Setup::from_js(setup.js_value())
        .map_err(|error| JsError::new(&String::from(JsValue::from(error).unchecked_into::<js_sys::Error>().message())))
}

fn to_js_list<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> JsResult<Vec<Ts<T>>> {
    values.into_iter().map(|value| Ok(value.into_ts()?)).collect()
}

/// Has a panic print its message, instead of just "unreachable".
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
