//! The built-in bots of Fantastic Bits.

mod deduction;
mod rookie;
mod tracker;

use super::Bits;
use crate::game::{BotInfo, BotSpec};
use crate::params::Settings;

pub use rookie::{Habits, Rookie};
pub use tracker::Tracker;

/// Every bot, the strongest first.
pub fn all() -> Vec<BotSpec<Bits>> {
    vec![BotSpec::new::<Rookie>(BotInfo {
        name: "rookie",
        title: "Rookie",
        method: "simple rules",
        summary: "Flies to the nearest snaffle and throws it at the goal. It never looks ahead.",
        settings: Settings::new(&Habits::default()),
        presets: &[],
    })]
}
