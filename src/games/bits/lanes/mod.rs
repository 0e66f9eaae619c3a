//! The fast model: one plan in each SIMD lane, in 32-bit floats.
//!
//! It differs from the referee where that is rare and dear: bludgers pass through snaffles that have scored, collisions
//! at one instant are played one by one, and overlapping snaffles always pass through each other.

mod contacts;
mod moves;
mod paths;
mod rollout;
mod root;
mod spells;
mod steering;

pub use moves::{ACCIO_OR_PETRIFICUS, FLIPENDO, commands_for, gene_for};
pub use paths::{Waypoint, paths};
pub use rollout::{Plans, Rollout};
pub use root::Root;
