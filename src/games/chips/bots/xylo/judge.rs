//! Xylo's score: my chips may push now, nobody pushes later, and opponents never do.

use crate::game::{Term, Thinking};
use crate::games::chips::bots::moves;
use crate::games::chips::bots::sight::Sight;
use crate::games::chips::bots::sketch::Paths;
use crate::games::chips::rules::PUSH_SPEED;
use crate::games::chips::{Edges, Entity, World};
use crate::params::params;
use crate::search::Gene;

params! {
    /// What a turn is worth, beside the mass of all its own chips.
    pub struct Weights in "Score" {
        /// How many more times its biggest chip counts. This is what makes its chips gather.
        biggest: f64 = 2.0, "Biggest chip".slider(0, 6).limits(0, 100).featured();
        /// What each turn counts for, against the turn before. The further off, the less likely it is to happen.
        discount: f64 = 0.7, "Discount".slider(0.1, 1).limits(0, 1);
        /// Where edges are deadly and the droplets have been taken: how much more a chip is worth at rest.
        slowness: f64 = 0.6, "Slowness".slider(0, 3).limits(0, 100);
    }
}

/// Plays plans out on the referee's own engine.
pub struct Judge<'a> {
    sight: &'a Sight,
    weights: Weights,
    depth: usize,
}

impl<'a> Judge<'a> {
    pub fn new(sight: &'a Sight, weights: &Weights, depth: usize) -> Self {
        let (world, biggest) = (&sight.world, sight.chips().map(Entity::mass).fold(0.0, f64::max));
        let droplets = world.entities.iter().filter(|entity| entity.owner.is_none()).map(Entity::mass);
        let food: f64 = droplets.filter(|mass| *mass < biggest).sum();
        // While there is as much to eat as it weighs, speed is worth its risk.
        let calm = if world.edges == Edges::Deadly { (1.0 - food / world.mass(sight.seat)).max(0.0) } else { 0.0 };
        Self { sight, weights: Weights { slowness: weights.slowness * calm, ..*weights }, depth }
    }

    pub fn score(&self, plan: &[Gene]) -> f32 {
        self.terms(plan).iter().sum::<f64>() as f32
    }

    pub fn explain(&self, plan: &[Gene], thinking: &mut Thinking) {
        let terms = ["Total mass", "Biggest chip", "Slowness"].into_iter().zip(self.terms(plan));
        thinking.terms = terms.map(|(label, value)| Term { label: label.into(), value: value as f32 }).collect();
    }

    pub fn paths(&self, plan: &[Gene]) -> Paths {
        let chips = || self.sight.world.entities.iter().filter_map(|chip| Some((chip.owner?, chip)));
        let mut paths: Paths = chips().map(|(seat, chip)| (seat, vec![chip.body.position])).collect();
        self.play_out(plan, |world| {
            for ((_, path), (_, chip)) in paths.iter_mut().zip(chips()) {
                path.extend(world.entity(chip.id).map(|chip| chip.body.position));
            }
        });
        paths
    }

    fn play_out(&self, plan: &[Gene], mut see: impl FnMut(&World)) {
        let answer = self.sight.answer(plan.iter().copied().map(moves::heading));
        let mut world = self.sight.pushed(self.sight.world.clone(), &answer);
        for _ in 0..self.depth {
            world.travel(&mut |_, _| {});
            see(&world);
        }
    }

    fn terms(&self, plan: &[Gene]) -> [f64; 3] {
        let (mut terms, mut weight) = ([0.0; 3], 1.0);
        self.play_out(plan, |world| {
            let chips = world.chips(self.sight.seat);
            // A bonus on mass and never a charge for speed, so that it cannot pay to throw a fast chip off the table.
            let stillness = |chip: &Entity| chip.mass() / (1.0 + chip.body.velocity.length() / PUSH_SPEED);
            terms[0] += weight * world.mass(self.sight.seat);
            terms[1] += weight * self.weights.biggest * chips.clone().map(Entity::mass).fold(0.0, f64::max);
            terms[2] += weight * self.weights.slowness * chips.map(stillness).sum::<f64>();
            weight *= self.weights.discount;
        });
        terms
    }
}
