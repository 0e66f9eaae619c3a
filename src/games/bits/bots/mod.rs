//! The built-in bots of Fantastic Bits.

pub mod champion;
mod deduction;
pub mod kitteh;
mod rookie;
mod tracker;

use super::Bits;
use super::rules::FIELD;
use crate::game::{BotInfo, BotSpec, Pen};
use crate::params::Settings;

pub use rookie::{Habits, Rookie};
pub use tracker::Tracker;

const PEN: Pen = Pen::on(FIELD);

/// Every bot, the strongest first.
pub fn all() -> Vec<BotSpec<Bits>> {
    vec![
        BotSpec::new::<champion::Champion>(BotInfo {
            name: "champion",
            title: "Champion",
            method: "our genetic search",
            summary: "Evolves a plan of thrusts, throws and spells for both wizards, and plays its first turn.",
            settings: Settings::new(&champion::Tuning::tuned()),
            presets: champion::PRESETS,
        }),
        BotSpec::new::<kitteh::Kitteh>(BotInfo {
            name: "kitteh",
            title: "Kitteh",
            method: "a tree of moves and trials of throws and spells, after SwagColoredKitteh",
            summary: "Moves by a tree, tries a fan of throws, and casts a spell if that clearly beats casting none.",
            settings: Settings::new(&kitteh::Tuning::default()),
            presets: kitteh::PRESETS,
        }),
        BotSpec::new::<Rookie>(BotInfo {
            name: "rookie",
            title: "Rookie",
            method: "simple rules",
            summary: "Flies to the nearest snaffle and throws it at the goal. It never looks ahead.",
            settings: Settings::new(&Habits::default()),
            presets: &[],
        }),
    ]
}
