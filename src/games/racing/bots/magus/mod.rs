//! The genetic bot, after Magus's write-up; with an evolved opponent it is after Jeff06.
//!
//! The plans, operators, first population and roles are theirs. The terms of the score and the lanes are ours.

mod presets;
mod tuning;

pub use presets::PRESETS;
pub use tuning::{Opponent, Tuning};

use super::Tracker;
use super::planning::{Driver, Legacies, Prospect, Sketch};
use crate::game::{Bot, Effort, Reporter};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::search::genetic::Evolution;
use crate::search::{Allowance, Method};

/// A bot that evolves a plan for both its pods each turn, and plays the first move of the best.
#[derive(Clone, Debug)]
pub struct Magus {
    tracker: Tracker,
    legacies: Legacies,
}

impl Bot<Racing> for Magus {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { tracker: Tracker::new(options, opening), legacies: Legacies::default() }
    }

    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe(observation);
        self.legacies.next_turn();
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (world, genetics) = (self.tracker.world(), &tuning.genetics);
        let prospect = Prospect::new(world, &self.legacies, &tuning.style, &tuning.weights, level);

        let mut predicted = None;
        let opponent = match tuning.opponent {
            Opponent::Coasts => Driver::Coast,
            Opponent::Rules => Driver::Rules,
            Opponent::Evolved => {
                let own = if tuning.opponent_replies { prospect.expected(0) } else { Driver::Coast };
                let problem = &prospect.judge(1, [own, Driver::Rules]);
                let evolution =
                    Evolution { genetics, problem, seeds: &prospect.seeds(1), until: tuning.opponent_share };
                Driver::Plan(&predicted.insert(evolution.run(&mut allowance, &mut random, |_, _| {})).plan)
            }
        };
        let judge = prospect.judge(0, [prospect.expected(0), opponent]);
        let mut reporter = Reporter::of(Method::Genetic, thinking.as_deref());
        let evolution = Evolution { genetics, problem: &judge, seeds: &prospect.seeds(0), until: 1.0 };
        let winner = evolution
            .run(&mut allowance, &mut random, |population, brood| Reporter::show(&mut reporter, &(population, brood)));

        if let Some(thinking) = thinking {
            let new_plans = winner.new_plans + predicted.as_ref().map_or(0, |predicted| predicted.new_plans);
            (thinking.plans, thinking.simulated_turns) = (allowance.plans(), new_plans * tuning.style.depth);
            let sketch = Sketch { world, root: &judge.root, opponent: &[], level };
            sketch.conclude(reporter, &judge, &winner.plan, thinking);
        }
        self.legacies.adopt(world, winner.plan, predicted.map(|predicted| predicted.plan))
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}
