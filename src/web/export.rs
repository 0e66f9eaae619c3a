//! A match's files, other than its replay.

use super::{JsResult, LiveMatch};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl LiveMatch {
    /// The file of the map being played.
    #[wasm_bindgen(js_name = toMapFile)]
    pub fn to_map_file(&self) -> JsResult<String> {
        Ok(serde_json::to_string(&self.game().replay().setup.map)? + "\n")
    }
}
