//! What the three searches share: the position, the commands chosen so far, and the count of the work done.

use super::Tuning;
use crate::games::bits::bots::Habits;
use crate::games::bits::rules::{FIELD, WIZARDS, goal_of};
use crate::games::bits::{Command, World};
use crate::math::Vec2;
use crate::math::lanes::BATCH;
use crate::search::Allowance;
use std::f64::consts::TAU;

pub(super) struct Planner<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub tuning: &'a Tuning,
    /// For the coming turn: what it has chosen so far, and for the others what simple rules would do.
    pub commands: [Command; WIZARDS],
    pub allowance: Allowance,
    /// The share of the allowance at which the present wizard must stop.
    pub until: f64,
    pub plans: usize,
    pub simulated_turns: usize,
}

impl Planner<'_> {
    /// Everyone's commands in a world that is so many turns ahead.
    pub fn expected(&self, world: &World, turn: usize) -> [Command; WIZARDS] {
        if turn == 0 { self.commands } else { Habits::MUNDANE.for_all(world) }
    }

    /// Counts a plan that took so many turns to simulate.
    pub fn pay(&mut self, turns: usize) {
        (self.plans, self.simulated_turns) = (self.plans + 1, self.simulated_turns + turns);
        if self.plans.is_multiple_of(BATCH) {
            self.allowance.pay_for_batch();
        }
    }

    pub fn is_spent(&self) -> bool {
        self.allowance.spent() >= self.until
    }

    /// How far the snaffles are up the field, and the goals.
    pub fn worth(&self, world: &World) -> f64 {
        let ground = |snaffle: usize| {
            let [own, far] = [1 - self.seat, self.seat].map(|seat| world.position(snaffle).distance(goal_of(seat)));
            (own - far) / 2.0
        };
        let lead = f64::from(world.scores[self.seat]) - f64::from(world.scores[1 - self.seat]);
        world.in_play().map(ground).sum::<f64>() + lead * (FIELD.x / 2.0 + self.tuning.goal)
    }
}

/// Points in evenly spaced directions from a wizard. The first is straight up the field.
pub(super) fn aims(world: &World, wizard: usize, count: usize) -> impl Iterator<Item = Vec2> {
    // Targets have whole coordinates, so a distant one gives a finer angle.
    let (from, reach) = (world.position(wizard), if wizard < 2 { 2000.0 } else { -2000.0 });
    (0..count).map(move |step| (from + Vec2::from_angle(TAU * step as f64 / count as f64) * reach).round())
}
