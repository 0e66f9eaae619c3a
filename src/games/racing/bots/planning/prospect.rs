//! What a search over whole plans starts from.

use super::{Driver, Judge, Legacies, Playout, Style, Weights};
use crate::games::racing::World;
use crate::games::racing::lanes::Root;
use crate::math::lanes::Level;
use crate::search::Gene;

/// One position, with the first guesses at each team's plan.
pub struct Prospect<'a> {
    world: &'a World,
    style: &'a Style,
    weights: &'a Weights,
    level: Level,
    /// By team: last turn's plan, moved on.
    pub heirs: [Option<Vec<Gene>>; 2],
    /// By team: what the rookie's rules would do.
    rules: [Vec<Gene>; 2],
}

impl<'a> Prospect<'a> {
    pub fn new(world: &'a World, legacies: &Legacies, style: &'a Style, weights: &'a Weights, level: Level) -> Self {
        let heirs = [0, 1].map(|team| legacies.heir(world, team, style.depth).filter(|_| style.inherit));
        let rules = Playout::new(world, style.depth, [Driver::Rules; 2]).plans;
        Self { world, style, weights, level, heirs, rules }
    }

    /// The plans that a search for a team tries first.
    pub fn seeds(&self, team: usize) -> Vec<Vec<Gene>> {
        self.heirs[team].iter().chain(self.style.rule_plan.then_some(&self.rules[team])).cloned().collect()
    }

    /// What a team is taken to do before it has been searched for.
    pub fn expected(&self, team: usize) -> Driver<'_> {
        Driver::Plan(self.heirs[team].as_ref().unwrap_or(&self.rules[team]))
    }

    /// Scores a team's plans against what the other does when both are driven like this.
    pub fn judge(&self, team: usize, drivers: [Driver; 2]) -> Judge {
        let forecast = Playout::new(self.world, self.style.depth, drivers).pushes;
        Judge::new(self.world, team, Root::new(self.world, team, &forecast), self.style, self.weights, self.level)
    }
}
