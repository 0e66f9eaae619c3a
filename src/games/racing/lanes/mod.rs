//! The fast model of the physics: one plan in each lane, in 32-bit floats.
//!
//! It follows [`World`](super::World) event by event, but does not round positions, and measures time within a turn
//! less finely. A property test keeps the two within two units of each other.

mod contacts;
mod engine;
mod moves;
mod outlook;
mod paths;
mod rollout;
mod root;

pub use engine::Engine;
pub use moves::{BOOST, SHIELD, answer_for, command_for, gene_for};
pub use paths::{Waypoint, paths};
pub use rollout::{PodLanes, Rollout};
pub use root::{OPPONENT_BLOCKER, OPPONENT_RUNNER, OWN_BLOCKER, OWN_RUNNER, Push, Root};
