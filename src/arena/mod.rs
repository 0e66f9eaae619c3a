//! Matches and their replays.

#[cfg(feature = "extras")]
mod arrangement;
mod benchmark;
#[cfg(feature = "extras")]
mod codingame;
mod export;
mod link;
mod live;
#[cfg(feature = "extras")]
mod open;
mod own_bot;
mod replay;
mod seat;
mod setup;
mod solo;
pub mod stats;
pub mod study;

#[cfg(feature = "extras")]
pub use arrangement::{Arrangement, Rearrangement};
pub use benchmark::{Speed, Workload, benchmark};
pub use export::Export;
pub use link::{Link, LinkContent};
pub use live::Match;
#[cfg(feature = "extras")]
pub use open::{Opened, Recording};
pub use own_bot::OwnBot;
pub use replay::{ENGINE_VERSION, MAX_FILE_BYTES, Move, Replay, SeatChange, Turn, check_size};
pub use seat::Seat;
pub use setup::{Seed, Setup};
pub use solo::solo_pace;
