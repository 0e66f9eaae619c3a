//! A scene on its way to a canvas or a file.

use crate::game::scene::Scene;
use wasm_bindgen::prelude::*;

/// One moment of a game. Features add their own shapes to it before it is painted.
#[wasm_bindgen]
pub struct Frame(pub(super) Scene);
