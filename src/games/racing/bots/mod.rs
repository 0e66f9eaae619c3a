//! The built-in racing bots.

mod course;
pub mod magus;
mod planning;
mod rookie;
mod tracker;

use super::Racing;
use crate::game::{BotInfo, BotSpec};
use crate::params::Settings;
use magus::{Magus, Opponent, Tuning};

#[cfg(feature = "full")]
pub(super) use rookie::alignment;
pub use rookie::{Habits, Rookie};
pub use tracker::Tracker;

/// Every racing bot.
pub fn all() -> Vec<BotSpec<Racing>> {
    vec![
        BotSpec::new::<Magus>(BotInfo {
            name: "magus",
            title: "Magus",
            method: "genetic search, after Magus",
            summary: "Keeps a few plans, mutates them, and plays the first move of the best.",
            settings: Settings::new(&Tuning::default()),
            presets: magus::PRESETS,
        }),
        BotSpec::new::<Magus>(BotInfo {
            name: "jeff06",
            title: "Jeff06",
            method: "genetic search, after Jeff06",
            summary: "Evolves a plan for the opponent first, and then its own against that.",
            settings: Settings::new(&Tuning { opponent: Opponent::Evolved, ..Tuning::default() }),
            presets: magus::PRESETS,
        }),
        BotSpec::new::<Rookie>(BotInfo {
            name: "rookie",
            title: "Rookie",
            method: "simple rules",
            summary: "Aims against its drift, turns early, and sends its second pod to ram. It never looks ahead.",
            settings: Settings::new(&Habits::default()),
            presets: &[],
        }),
    ]
}
