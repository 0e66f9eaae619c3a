//! The bindings and the canvas, in real browsers.
#![cfg(all(feature = "full", target_arch = "wasm32"))]

mod bindings;
mod canvas;
mod guests;
mod support;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
