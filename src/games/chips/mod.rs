//! Poker Chip Race: chips slide on an oiled table, push by shedding droplets, and eat whatever is smaller.

pub mod bots;
mod engines;
mod entity;
#[cfg(feature = "full")]
mod layouts;
#[cfg(feature = "full")]
mod map;
pub mod model;
mod options;
mod protocol;
#[cfg(feature = "full")]
mod ranking;
#[cfg(feature = "full")]
mod round;
pub mod rules;
#[cfg(feature = "full")]
mod view;
mod world;

pub use entity::Entity;
#[cfg(feature = "full")]
pub use map::Map;
pub use options::{Edges, Engine, Options, Symmetry};
pub use protocol::{Answer, Observation, Opening};
#[cfg(feature = "full")]
pub use round::Round;
pub use world::{Incident, World};

/// The game, as bots and the registry name it.
#[derive(Clone, Copy, Debug)]
pub struct Chips;
