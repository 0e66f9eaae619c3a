//! What the searching bots share: the score of a plan, first guesses at one, and the picture of a search.

mod evaluation;
mod jostling;
mod legacy;
mod movers;
mod playout;
mod prospect;
mod sketch;
mod style;

pub use evaluation::{Judge, Weights};
pub use jostling::Jostling;
pub use legacy::Legacies;
pub use movers::movers;
pub use playout::{Driver, Playout};
pub use prospect::Prospect;
pub use sketch::Sketch;
pub use style::{Blocking, Style};
