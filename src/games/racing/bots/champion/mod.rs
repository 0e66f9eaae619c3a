//! Our strongest search: the genetic one, against several predictions of the opponent at once.

mod gauntlet;
mod tuning;

pub use tuning::Tuning;

use super::Tracker;
use super::planning::{Driver, Legacies, Prospect, Sketch};
use crate::game::{Bot, Effort, Reporter, Term};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::search::genetic::{Evolution, Problem};
use crate::search::{Allowance, Method};
use gauntlet::Gauntlet;

/// A bot that plays the plan which does best against all that it expects of the opponent.
#[derive(Clone, Debug)]
pub struct Champion {
    tracker: Tracker,
    legacies: Legacies,
}

impl Bot<Racing> for Champion {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { tracker: Tracker::new(options, opening), legacies: Legacies::default() }
    }

    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe_closely(observation);
        self.legacies.next_turn();
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (world, genetics) = (self.tracker.world(), &tuning.genetics);
        let prospect = Prospect::new(world, &self.legacies, &tuning.style, &tuning.weights, level);

        // The one-pod leagues show too little of the opponent for an evolved plan to beat the rules.
        let predicted = (world.league.team_size() > 1).then(|| {
            // It is evolved against the rules. One that knew our real plan would see through every feint.
            let problem = &prospect.judge(1, [Driver::Rules; 2]);
            let evolution = Evolution { genetics, problem, seeds: &prospect.seeds(1), until: tuning.opponent_share };
            evolution.run(&mut allowance, &mut random, |_, _| {})
        });
        let predictions = [
            predicted.as_ref().map(|predicted| Driver::Plan(&predicted.plan)),
            prospect.heirs[1].as_deref().filter(|_| tuning.expect_last).map(Driver::Plan),
            (tuning.expect_rules || predicted.is_none()).then_some(Driver::Rules),
        ];
        let judges =
            predictions.into_iter().flatten().map(|opponent| prospect.judge(0, [prospect.expected(0), opponent]));
        let gauntlet = Gauntlet { judges: judges.collect(), caution: tuning.caution as f32 };
        let mut reporter = Reporter::of(Method::Genetic, thinking.as_deref());
        let evolution = Evolution { genetics, problem: &gauntlet, seeds: &prospect.seeds(0), until: 1.0 };
        let winner = evolution
            .run(&mut allowance, &mut random, |population, brood| Reporter::show(&mut reporter, &(population, brood)));

        if let Some(thinking) = thinking {
            let likeliest = &gauntlet.judges[0];
            let sketch = Sketch { world, root: &likeliest.root, opponent: &[], level };
            sketch.conclude(reporter, likeliest, &winner.plan, thinking);
            if gauntlet.trials() > 1 && !thinking.terms.is_empty() {
                let value = winner.score - thinking.terms.iter().map(|term| term.value).sum::<f32>();
                thinking.terms.push(Term { label: "Other predictions".into(), value });
            }
            let trials =
                winner.new_plans * gauntlet.trials() + predicted.as_ref().map_or(0, |predicted| predicted.new_plans);
            (thinking.plans, thinking.simulated_turns) = (allowance.plans(), trials * tuning.style.depth);
        }
        self.legacies.adopt(world, winner.plan, predicted.map(|predicted| predicted.plan))
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}
