//! Ratings, tests of significance, ladders and tuning.
#![cfg(not(target_arch = "wasm32"))]

mod statistics;
mod studies;
