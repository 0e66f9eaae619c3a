//! The built-in racing bots.

mod annealer;
pub mod champion;
mod course;
mod deduction;
pub mod magus;
mod owl;
mod planning;
mod rookie;
mod smitsimax;
mod tracker;

use super::Racing;
use crate::game::{BotInfo, BotSpec};
use crate::params::Settings;
use magus::{Magus, Opponent, Tuning};

#[cfg(feature = "extras")]
pub(super) use planning::{Judge, Sketch, Style, Weights};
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
        BotSpec::new::<annealer::Annealer>(BotInfo {
            name: "annealer",
            title: "Annealer",
            method: "simulated annealing, after Kevin Doran",
            summary: "Changes one move at a time, and keeps a change for the worse less and less often.",
            settings: Settings::new(&annealer::Tuning::default()),
            presets: annealer::PRESETS,
        }),
        BotSpec::new::<owl::Owl>(BotInfo {
            name: "owl",
            title: "Owl",
            method: "minimax with alpha-beta, after Owl",
            summary: "Gives each pod seven moves, and plays the one whose worst outcome is best.",
            settings: Settings::new(&owl::Tuning::default()),
            presets: owl::PRESETS,
        }),
        BotSpec::new::<smitsimax::Smitsimax>(BotInfo {
            name: "smitsimax",
            title: "Smitsimax",
            method: "a search tree for each pod, after MSmits",
            summary: "Grows a tree of moves for each of the four pods, the opponent's too, and plays its most visited.",
            settings: Settings::new(&smitsimax::Tuning::default()),
            presets: smitsimax::PRESETS,
        }),
        BotSpec::new::<champion::Champion>(BotInfo {
            name: "champion",
            title: "Champion",
            method: "our strongest search",
            summary: "Evolves a plan for the opponent, and then its own against that and two other predictions at once.",
            settings: Settings::new(&champion::Tuning::tuned()),
            presets: &[],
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
