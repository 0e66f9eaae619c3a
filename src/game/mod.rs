//! The contract that every game meets.
//!
//! A [`Game`] is a [`Protocol`] (what bots read and write), a [`Referee`] and a [`View`]. A [`Bot`] needs the protocol
//! alone. [`GameSpec`] and [`Table`] hide a game's types from all that comes later.

mod alone;
mod bot;
#[cfg(feature = "full")]
pub mod drawing;
#[cfg(feature = "full")]
mod footage;
#[cfg(feature = "full")]
pub mod handles;
#[cfg(feature = "full")]
pub mod map_file;
#[cfg(feature = "full")]
mod outcome;
#[cfg(feature = "full")]
mod piece;
mod protocol;
#[cfg(feature = "full")]
mod referee;
mod report;
pub mod scene;
#[cfg(feature = "full")]
mod showcase;
#[cfg(feature = "full")]
mod spec;
#[cfg(feature = "full")]
mod sprint;
#[cfg(feature = "full")]
mod table;
mod thinking;
#[cfg(feature = "full")]
mod view;

pub use alone::play_alone;
pub use bot::{Bot, BotInfo, BotSpec, Effort, Player, Preset, serve};
#[cfg(feature = "full")]
pub use footage::{Footage, Variant};
#[cfg(feature = "full")]
pub use outcome::{Failure, Outcome, Reply};
#[cfg(feature = "full")]
pub use piece::{Edit, Piece};
pub use protocol::{Input, Protocol};
#[cfg(feature = "full")]
pub use referee::{Game, Referee};
pub use report::{Illustrator, Pen, Reporter};
#[cfg(feature = "full")]
pub use showcase::Showcase;
#[cfg(feature = "full")]
pub use spec::{GameInfo, GameSpec};
#[cfg(feature = "full")]
pub use table::Table;
pub use thinking::{Detail, Legend, Term, Thinking};
#[cfg(feature = "full")]
pub use view::{Event, EventKind, Lead, Marker, Pace, Standing, View};
