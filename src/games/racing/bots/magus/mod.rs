//! The genetic bot, after Magus's write-up; with an evolved opponent it is after Jeff06.
//!
//! The plans, operators, first population and roles are theirs. The terms of the score and the lanes are ours.

mod presets;
mod tuning;

pub use presets::PRESETS;
pub use tuning::{Opponent, Tuning};

use super::planning::{Driver, Judge, Legacy, Playout, Reporter, Sketch};
use super::Tracker;
use crate::game::{Bot, Effort};
use crate::games::racing::lanes::{answer_for, Push, Root};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing, World};
use crate::math::Random;
use crate::search::genetic::{Evolution, Winner};
use crate::search::{Allowance, Gene};

/// A bot that evolves a plan for both its pods each turn, and plays the first move of the best.
#[derive(Clone, Debug)]
pub struct Magus {
    tracker: Tracker,
    /// By team: from the turn before.
    inherited: [Option<Legacy>; 2],
    /// By team: from this turn.
    chosen: [Option<Legacy>; 2],
}

impl Bot<Racing> for Magus {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { tracker: Tracker::new(options, opening), inherited: [None, None], chosen: [None, None] }
    }

    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe(observation);
        self.inherited = std::mem::take(&mut self.chosen);
    }

    fn decide(&mut self, tuning: &Tuning, effort: Effort) -> Answer {
        let Effort { random, level, thinking } = effort;
        let (world, depth) = (self.tracker.world(), tuning.style.depth);
        let mut search = Search { world, tuning, allowance: Allowance::new(tuning.budget, level), random };
        let [own_heir, opponent_heir] = [0, 1].map(|team| {
            let legacy = self.inherited[team].as_ref().filter(|_| tuning.style.inherit);
            legacy.map(|legacy| legacy.carry_over(world, team, depth))
        });
        let [own_rules, opponent_rules] = Playout::new(world, depth, [Driver::Rules; 2]).plans;
        let expected = Driver::Plan(own_heir.as_ref().unwrap_or(&own_rules));

        let mut predicted = None;
        let opponent = match tuning.opponent {
            Opponent::Coasts => Driver::Coast,
            Opponent::Rules => Driver::Rules,
            Opponent::Evolved => {
                let own = if tuning.opponent_replies { expected } else { Driver::Coast };
                let judge = search.judge(1, &Playout::new(world, depth, [own, Driver::Rules]).pushes);
                let winner = search.evolve(&judge, opponent_heir, opponent_rules, tuning.opponent_share, None);
                Driver::Plan(&predicted.insert(winner).plan)
            }
        };
        let judge = search.judge(0, &Playout::new(world, depth, [expected, opponent]).pushes);
        let mut reporter = thinking.as_ref().and_then(|thinking| Reporter::new(thinking.detail));
        let winner = search.evolve(&judge, own_heir, own_rules, 1.0, reporter.as_mut());

        if let Some(thinking) = thinking {
            if let Some(reporter) = reporter {
                reporter.report(&Sketch { world, root: &judge.root, opponent: &[], level }, &winner.plan, thinking);
                thinking.terms = judge.explain(&winner.plan);
            }
            thinking.plans = search.allowance.plans();
            thinking.simulated_turns =
                (winner.new_plans + predicted.as_ref().map_or(0, |winner| winner.new_plans)) * depth;
        }
        let answer = answer_for(world, &winner.plan);
        let legacy = |team: usize, winner: Winner| Legacy::new(world, team, winner.plan);
        self.chosen = [Some(legacy(0, winner)), predicted.map(|winner| legacy(1, winner))];
        answer
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}

/// What the searches of one turn share.
struct Search<'a> {
    world: &'a World,
    tuning: &'a Tuning,
    allowance: Allowance,
    random: Random,
}

impl Search<'_> {
    fn judge(&self, team: usize, forecast: &[[Push; 4]]) -> Judge {
        let root = Root::new(self.world, team, forecast);
        Judge::new(self.world, team, root, &self.tuning.style, &self.tuning.weights, self.allowance.level)
    }

    /// Evolves a plan until the share `until` of the turn's budget is gone.
    fn evolve(
        &mut self,
        judge: &Judge,
        heir: Option<Vec<Gene>>,
        rules: Vec<Gene>,
        until: f64,
        mut reporter: Option<&mut Reporter>,
    ) -> Winner {
        let seeds: Vec<Vec<Gene>> = heir.into_iter().chain(self.tuning.style.rule_plan.then_some(rules)).collect();
        let evolution = Evolution { genetics: &self.tuning.genetics, problem: judge, seeds: &seeds, until };
        evolution.run(&mut self.allowance, &mut self.random, |population, brood| {
            if let Some(reporter) = &mut reporter {
                reporter.watch(population, brood);
            }
        })
    }
}
