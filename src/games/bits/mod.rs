//! Fantastic Bits: two teams of wizards throw snaffles into each other's goal, dodge bludgers and cast spells.

pub mod bots;
mod collision;
pub mod lanes;
#[cfg(feature = "full")]
mod lineup;
mod options;
mod protocol;
#[cfg(feature = "full")]
mod referee;
pub mod rules;
mod spell;
mod turn;
#[cfg(feature = "full")]
mod view;
mod world;

pub use collision::Collision;
#[cfg(feature = "full")]
pub use lineup::Lineup;
pub use options::{Options, Version};
pub use protocol::{Answer, Entity, Observation, Opening};
#[cfg(feature = "full")]
pub use referee::Bout;
pub use spell::{Charm, Spell};
pub use world::{Command, Kind, World};

/// The game, as bots and the registry name it.
#[derive(Clone, Copy, Debug)]
pub struct Bits;
