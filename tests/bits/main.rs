//! Fantastic Bits: the referee, the lane model and the bots.
#![cfg(not(target_arch = "wasm32"))]

mod bots;
mod inference;
mod lane_model;
mod maps;
mod motion;
mod referee;
mod spells;
mod support;
#[path = "../support/traces.rs"]
mod traces;
mod view;
