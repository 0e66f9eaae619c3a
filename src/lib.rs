//! Exact referees and SIMD search bots for CodinGame contests, natively and in the browser.
//!
//! ```
//! use pitlane::arena::{Match, Setup};
//!
//! let mut race = Match::new(Setup::new("racing", ["rookie", "rookie:drift=0"], 1))?;
//! assert_eq!(race.play_out()?.ranks, [0, 1]);
//! # Ok::<(), pitlane::Error>(())
//! ```
//!
//! Modules import only from those declared before them. Without the `full` feature the crate is just the rules and
//! the bots, on `std` alone, which is what CodinGame can compile.

mod error;

pub mod math;

pub mod params;

pub mod physics;

pub mod search;

pub mod game;

pub mod games;

#[cfg(feature = "full")]
pub mod arena;

#[cfg(feature = "full")]
pub mod render;

#[cfg(all(feature = "full", not(target_arch = "wasm32")))]
pub mod cli;

#[cfg(all(feature = "full", target_arch = "wasm32"))]
pub mod web;

pub use error::{Error, Result};
