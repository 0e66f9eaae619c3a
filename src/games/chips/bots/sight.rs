//! What every bot knows of the game.

use crate::games::chips::rules::CENTRE;
use crate::games::chips::{Answer, Entity, Observation, Opening, Options, World};
use crate::math::Vec2;

/// How far from a chip its target is put. That is rounded to hundredths, which turns it by 0.0001 radians at most.
const TARGET_DISTANCE: f64 = 100.0;

/// A seat, and the table as it last saw it.
#[derive(Clone, Debug)]
pub struct Sight {
    options: Options,
    pub seat: usize,
    pub world: World,
}

impl Sight {
    pub fn new(options: &Options, &Opening(seat): &Opening) -> Self {
        Self { options: *options, seat, world: World::new(options, Vec::new()) }
    }

    pub fn observe(&mut self, observation: &Observation) {
        self.world = observation.world(&self.options);
    }

    /// The seat's own.
    pub fn chips(&self) -> impl Iterator<Item = &Entity> {
        self.world.chips(self.seat)
    }

    /// The answer in which each chip pushes along a unit vector, or waits.
    pub fn answer(&self, headings: impl Iterator<Item = Option<Vec2>>) -> Answer {
        let target = |chip: &Entity, heading: Vec2| {
            ((chip.body.position + CENTRE + heading * TARGET_DISTANCE) * 100.0).round() / 100.0
        };
        Answer(self.chips().zip(headings).map(|(chip, heading)| Some(target(chip, heading?))).collect())
    }

    /// The table once an answer's pushes have been made in another that has the same chips.
    pub fn pushed(&self, mut world: World, Answer(targets): &Answer) -> World {
        for (chip, target) in self.chips().zip(targets) {
            target.and_then(|target| world.push(chip.id, target - CENTRE));
        }
        world
    }
}
