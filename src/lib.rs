//! Exact referees and SIMD search bots for CodinGame contests, natively and in the browser.
//!
//! # Play a game
//!
//! ```
//! use pitlane::arena::{Match, Setup};
//!
//! let mut race = Match::new(Setup::new("racing", ["rookie", "rookie:drift=0"], 1))?;
//! assert_eq!(race.play_out()?.ranks, [0, 1]);
//! # Ok::<(), pitlane::Error>(())
//! ```
//!
//! # Answer for a seat
//!
//! A `guest:` seat reads and writes CodinGame's text. `examples/bot.rs` does the same with types, through [`game::Bot`].
//!
//! ```
//! use pitlane::arena::{Match, Setup};
//!
//! let mut race = Match::new(Setup::new("racing", ["guest:me", "rookie"], 1).with_option("league", "wood"))?;
//! let outcome = race.play_out_with(|_seat, input| {
//!     let numbers: Vec<&str> = input.split_whitespace().collect();
//!     Ok(format!("{} {} 80\n", numbers[2], numbers[3]))
//! })?;
//! assert_eq!(outcome.errors, [0, 0]);
//! # Ok::<(), pitlane::Error>(())
//! ```
//!
//! # Save a replay, and check it
//!
//! ```
//! use pitlane::arena::{Match, Replay, Setup};
//!
//! let mut race = Match::new(Setup::new("racing", ["magus:plans=100", "rookie"], 7))?;
//! race.play_out()?;
//! let file = race.replay().to_json();
//! assert_eq!(Match::from_replay(&Replay::from_json(&file)?)?.outcome(), race.outcome());
//! # Ok::<(), pitlane::Error>(())
//! ```
//!
//! # Layout
//!
//! Modules import only from those declared before them. Without the `full` feature the crate is just the rules and
//! the bots, on `std` alone, which is what CodinGame can compile. Its Rust is 1.90, perhaps in edition 2021, so
//! Clippy holds those modules to the last release without `let` chains.

#![cfg_attr(all(feature = "full", not(feature = "extras")), allow(dead_code, unused_imports))]

#[clippy::msrv = "1.87"]
mod error;

#[clippy::msrv = "1.87"]
pub mod math;

#[clippy::msrv = "1.87"]
pub mod params;

#[clippy::msrv = "1.87"]
pub mod physics;

#[clippy::msrv = "1.87"]
pub mod search;

#[clippy::msrv = "1.87"]
pub mod game;

#[clippy::msrv = "1.87"]
pub mod games;

#[cfg(feature = "full")]
pub mod arena;

#[cfg(feature = "full")]
pub mod render;

#[cfg(all(feature = "extras", not(target_arch = "wasm32")))]
pub mod cli;

#[cfg(all(feature = "full", target_arch = "wasm32"))]
pub mod web;

pub use error::{Error, Result};
