//! The built-in bots of Poker Chip Race.

mod champion;
mod gamoul;
mod moves;
mod rookie;
mod sight;
mod sketch;
mod xylo;

use super::Chips;
use crate::game::{BotInfo, BotSpec};
use crate::params::Settings;

/// Every bot of the game.
pub fn all() -> Vec<BotSpec<Chips>> {
    vec![
        BotSpec::new::<champion::Champion>(BotInfo {
            name: "champion",
            title: "Champion",
            method: "our strongest search",
            summary: "Anneals a plan of several pushes for each opponent, and then its own against those.",
            settings: Settings::new(&champion::Tuning::default()),
            presets: champion::PRESETS,
        }),
        BotSpec::new::<xylo::Xylo>(BotInfo {
            name: "xylo",
            title: "Xylo",
            method: "random changes and annealing, after Xylo",
            summary: "Tries about fifty sets of pushes for this turn, and lets the table coast for seven after each.",
            settings: Settings::new(&xylo::Tuning::as_published()),
            presets: xylo::PRESETS,
        }),
        BotSpec::new::<gamoul::Gamoul>(BotInfo {
            name: "gamoul",
            title: "Gamoul",
            method: "a sweep of angles, after Gamoul",
            summary: "Has each chip try a ring of directions, and scores each by the first thing that it would hit.",
            settings: Settings::new(&gamoul::Tuning::default()),
            presets: gamoul::PRESETS,
        }),
        BotSpec::new::<rookie::Rookie>(BotInfo {
            name: "rookie",
            title: "Rookie",
            method: "simple rules",
            summary: "Dodges whatever is about to eat it, and otherwise chases the most tempting meal nearby.",
            settings: Settings::new(&rookie::Habits::default()),
            presets: &[],
        }),
    ]
}
