//! A bot of simple rules.

use super::sight::Sight;
use crate::game::{Bot, Effort};
use crate::games::chips::rules::{PUSH_SHARE, PUSH_SPEED};
use crate::games::chips::{Answer, Chips, Edges, Entity, Observation, Opening, Options, World};
use crate::math::Vec2;
use crate::params::params;
use crate::physics::contact_time;

params! {
    /// The rookie's rules.
    pub struct Habits in "Habits" {
        /// It dodges anything bigger, or a deadly edge, that it would touch within this long.
        wariness: f64 = 3.0, "Wariness".slider(0, 10).limits(0, 300).unit("turns").featured();
        /// It ignores meals that are further away than this.
        sight: f64 = 150.0, "Sight".slider(0, 800).limits(0, 1000).unit("units").featured();
        /// It ignores meals of less than this share of its own mass. A push costs 0.07.
        smallest_meal: f64 = 0.25, "Smallest meal".slider(0, 1);
    }
}

/// A chip that is due to touch a meal within so many turns waits for it.
const PATIENCE: f64 = 10.0;

/// A bot whose chips each dodge or chase one thing, in straight lines.
#[derive(Clone, Debug)]
pub struct Rookie(Sight);

impl Bot<Chips> for Rookie {
    type Params = Habits;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Sight::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, habits: &Habits, _: Effort) -> Answer {
        let world = &self.0.world;
        let push = |chip| habits.dodge(world, chip).or_else(|| habits.chase(world, chip));
        self.0.answer(self.0.chips().map(push))
    }

    fn played(&mut self, _: &Answer) {}
}

/// When two would touch, if that is within so many turns.
fn meeting(chip: &Entity, other: &Entity, turns: f64) -> Option<f64> {
    contact_time(chip.body, other.body, chip.radius + other.radius).filter(|time| *time <= turns)
}

impl Habits {
    fn dodge(&self, world: &World, chip: &Entity) -> Option<Vec2> {
        let (ahead, leeway) = (chip.position_after(self.wariness), chip.leeway());
        if world.edges == Edges::Deadly && (ahead.x.abs() > leeway.x || ahead.y.abs() > leeway.y) {
            return Some(chip.body.velocity.unit() * -1.0);
        }
        let bigger = world.entities.iter().filter(|other| other.owner != chip.owner && other.radius > chip.radius);
        let threats = bigger.filter_map(|other| Some((meeting(chip, other, self.wariness)?, other)));
        let (time, threat) = threats.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((chip.position_after(time) - threat.position_after(time)).unit())
    }

    fn chase(&self, world: &World, chip: &Entity) -> Option<Vec2> {
        let gap =
            |other: &Entity| (chip.body.position.distance(other.body.position) - chip.radius - other.radius).max(0.0);
        // A meal must still be the smaller after two pushes.
        let sizes = self.smallest_meal * chip.mass()..(1.0 - 2.0 * PUSH_SHARE) * chip.mass();
        let meals = world.entities.iter().filter(|other| other.owner != chip.owner && sizes.contains(&other.mass()));
        if meals.clone().any(|meal| meeting(chip, meal, PATIENCE).is_some()) {
            return None;
        }
        let appeal = |meal: &Entity| meal.mass() / (gap(meal) + chip.radius);
        let meal = meals.filter(|meal| gap(meal) <= self.sight).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))?;
        let wanted = meal.body.velocity + (meal.body.position - chip.body.position).unit() * PUSH_SPEED;
        Some(wanted - chip.body.velocity).filter(|change| change.length() > PUSH_SPEED / 2.0).map(Vec2::unit)
    }
}
