//! Matches and their replays.

mod benchmark;
mod codingame;
mod export;
mod link;
mod live;
mod open;
mod own_bot;
mod replay;
mod seat;
mod setup;
mod solo;
pub mod stats;
pub mod study;

pub use benchmark::{benchmark, Speed};
pub use export::Export;
pub use link::{Link, LinkContent};
pub use live::Match;
pub use open::{check_size, Opened, Recording};
pub use own_bot::OwnBot;
pub use replay::{Move, Replay, SeatChange, Turn, ENGINE_VERSION, MAX_FILE_BYTES};
pub use seat::Seat;
pub use setup::{Seed, Setup};
pub use solo::solo_pace;
