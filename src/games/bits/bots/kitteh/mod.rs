//! The planner of SwagColoredKitteh's write-up: each wizard moves by a tree, and tries out its throws and spells.

mod planner;
mod sketch;
mod tree;
mod trials;
mod tuning;

pub use tuning::{Branching, PRESETS, Tuning};

use super::{Habits, Tracker};
use crate::game::{Bot, Effort};
use crate::games::bits::rules::team;
use crate::games::bits::{Answer, Bits, Observation, Opening, Options};
use crate::search::Allowance;
use planner::Planner;
use tree::Tree;
use trials::{Trial, best};

/// What one wizard considered.
struct Deliberation {
    wizard: usize,
    /// The one that it holds or goes for.
    snaffle: usize,
    /// If its hands are empty.
    tree: Option<Tree>,
    /// If they are not.
    throws: Vec<Trial>,
    /// What follows if it casts nothing.
    baseline: Trial,
    spells: Vec<Trial>,
}

impl Planner<'_> {
    /// Chooses a wizard's command.
    fn deliberate(&mut self, wizard: usize, snaffle: usize) -> Deliberation {
        let (tree, throws) = match self.world.held[wizard] {
            Some(_) => (None, self.try_throws(wizard, snaffle)),
            None => (Some(self.grow_tree(wizard, snaffle)), Vec::new()),
        };
        let chosen = tree.as_ref().map(|tree| tree.command).or(best(&throws).map(|throw| throw.command));
        let plain = chosen.unwrap_or(self.commands[wizard]);
        let baseline = self.try_out(wizard, plain, snaffle, self.tuning.spell_turns);
        let spells = self.try_spells(wizard, snaffle);
        let spell = best(&spells).filter(|spell| spell.score - baseline.score > self.tuning.threshold);
        self.commands[wizard] = spell.map_or(plain, |spell| spell.command);
        Deliberation { wizard, snaffle, tree, throws, baseline, spells }
    }
}

/// The bot. It plays its trials on the referee's own physics.
#[derive(Clone, Debug)]
pub struct Kitteh(Tracker);

impl Bot<Bits> for Kitteh {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Tracker::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe_closely(observation);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { level, thinking, .. }: Effort) -> Answer {
        let (world, seat, allowance) = (self.0.world(), self.0.seat(), Allowance::new(tuning.budget, level));
        let commands = Habits::MUNDANE.for_all(world);
        let mut planner =
            Planner { world, seat, tuning, commands, allowance, until: 0.0, plans: 0, simulated_turns: 0 };
        let mut deliberations = Vec::new();
        for (wizard, quarry) in team(seat).into_iter().zip(Habits::MUNDANE.quarries(world, seat)) {
            planner.until += 0.5;
            deliberations.extend(quarry.map(|snaffle| planner.deliberate(wizard, snaffle)));
        }
        if let Some(thinking) = thinking {
            planner.report(&deliberations, thinking);
        }
        Answer(team(seat).map(|wizard| planner.commands[wizard]))
    }

    fn played(&mut self, answer: &Answer) {
        self.0.played(answer);
    }
}
