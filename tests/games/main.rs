//! What must hold for every game, through the interface that names none.
#![cfg(not(target_arch = "wasm32"))]

mod recorded;
mod soak;
mod starts;
#[path = "../support/traces.rs"]
mod traces;
