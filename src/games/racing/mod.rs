//! Mad Pod Racing, once Coders Strike Back: two teams of pods race through checkpoints and ram each other.

pub mod bots;
#[cfg(feature = "full")]
mod codingame;
#[cfg(feature = "extras")]
pub mod demos;
#[cfg(feature = "full")]
mod driver;
#[cfg(feature = "full")]
mod editor;
pub mod lanes;
#[cfg(feature = "full")]
mod layouts;
mod options;
mod protocol;
#[cfg(feature = "full")]
mod race;
mod roles;
pub mod rules;
mod track;
#[cfg(feature = "full")]
mod track_file;
#[cfg(feature = "full")]
pub mod trial;
#[cfg(feature = "full")]
pub mod view;
mod world;

#[cfg(feature = "full")]
pub use driver::{Controls, Driver};
#[cfg(feature = "full")]
pub use editor::{Editor, onto_field};
pub use options::{League, Options};
pub use protocol::{Answer, Observation, Opening, PodReport};
#[cfg(feature = "full")]
pub use race::Race;
pub use roles::Roles;
pub use track::{Track, TrackDraft};
pub use world::{Command, Contact, Pod, Power, World};

/// The game, as bots and the registry name it.
#[derive(Clone, Copy, Debug)]
pub struct Racing;
