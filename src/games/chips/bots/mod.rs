//! The built-in bots of Poker Chip Race.

mod rookie;

use super::rules::CENTRE;
use super::{Answer, Chips, World};
use crate::game::{BotInfo, BotSpec};
use crate::math::Vec2;
use crate::params::Settings;

/// Every bot of the game.
pub fn all() -> Vec<BotSpec<Chips>> {
    vec![BotSpec::new::<rookie::Rookie>(BotInfo {
        name: "rookie",
        title: "Rookie",
        method: "simple rules",
        summary: "Dodges whatever is about to eat it, and otherwise chases the most tempting meal nearby.",
        settings: Settings::new(&rookie::Habits::default()),
        presets: &[],
    })]
}

/// The answer in which each of a seat's chips pushes along a unit vector, or waits.
fn answer(world: &World, seat: usize, directions: impl Iterator<Item = Option<Vec2>>) -> Answer {
    /// How far away the target is put. It is then rounded to hundredths, which turns it by 0.0001 radians at most.
    const REACH: f64 = 100.0;
    let target = |position: Vec2, direction: Vec2| ((position + CENTRE + direction * REACH) * 100.0).round() / 100.0;
    Answer(world.chips(seat).zip(directions).map(|(chip, push)| Some(target(chip.body.position, push?))).collect())
}
