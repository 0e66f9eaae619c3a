//! Ratings, tests of significance, ladders and tuning.
#![cfg(not(target_arch = "wasm32"))]

mod fixtures;
mod page;
mod statistics;
mod studies;
