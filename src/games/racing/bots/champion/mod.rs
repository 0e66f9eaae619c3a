//! Our strongest search: the genetic one, against several predictions of the opponent at once.

mod gauntlet;
mod tuning;

pub use tuning::Tuning;

use super::planning::{Driver, Judge, Legacy, Playout, Reporter, Sketch};
use super::Tracker;
use crate::game::{Bot, Effort, Term};
use crate::games::racing::lanes::{answer_for, Root};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::search::genetic::{Evolution, Problem};
use crate::search::{Allowance, Gene};
use gauntlet::Gauntlet;

/// A bot that plays the plan which does best against all that it expects of the opponent.
#[derive(Clone, Debug)]
pub struct Champion {
    tracker: Tracker,
    /// By team: from the turn before.
    inherited: Option<[Legacy; 2]>,
    /// By team: from this turn.
    chosen: Option<[Legacy; 2]>,
}

impl Bot<Racing> for Champion {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { tracker: Tracker::new(options, opening), inherited: None, chosen: None }
    }

    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe_closely(observation);
        self.inherited = self.chosen.take();
    }

    fn decide(&mut self, tuning: &Tuning, effort: Effort) -> Answer {
        let Effort { mut random, level, thinking } = effort;
        let Tuning { style, genetics, weights, .. } = tuning;
        let (world, depth) = (self.tracker.world(), style.depth);
        let mut allowance = Allowance::new(tuning.budget, level);
        let rules = Playout::new(world, depth, [Driver::Rules; 2]).plans;
        let heirs = [0, 1].map(|team| {
            let legacies = self.inherited.as_ref().filter(|_| style.inherit);
            legacies.map(|legacies| legacies[team].carry_over(world, team, depth))
        });
        let seeds = |team: usize| -> Vec<Vec<Gene>> {
            heirs[team].iter().chain(style.rule_plan.then_some(&rules[team])).cloned().collect()
        };
        let judge = |team: usize, drivers: [Driver; 2]| {
            let root = Root::new(world, team, &Playout::new(world, depth, drivers).pushes);
            Judge::new(world, team, root, style, weights, level)
        };

        // An opponent that is evolved against our real plan sees through every feint, and fearing it makes a bot timid.
        let problem = &judge(1, [Driver::Rules; 2]);
        let evolution = Evolution { genetics, problem, seeds: &seeds(1), until: tuning.opponent_share };
        let predicted = evolution.run(&mut allowance, &mut random, |_, _| {});

        let predictions = [
            Some(Driver::Plan(&predicted.plan)),
            heirs[1].as_deref().filter(|_| tuning.expect_last).map(Driver::Plan),
            tuning.expect_rules.then_some(Driver::Rules),
        ];
        let own = Driver::Plan(heirs[0].as_ref().unwrap_or(&rules[0]));
        let judges = predictions.into_iter().flatten().map(|opponent| judge(0, [own, opponent])).collect();
        let gauntlet = Gauntlet { judges, caution: tuning.caution as f32 };
        let mut reporter = thinking.as_ref().and_then(|thinking| Reporter::new(thinking.detail));
        let evolution = Evolution { genetics, problem: &gauntlet, seeds: &seeds(0), until: 1.0 };
        let winner = evolution.run(&mut allowance, &mut random, |population, brood| {
            Reporter::show(&mut reporter, &(population, brood));
        });

        if let Some(thinking) = thinking {
            if let (Some(reporter), likeliest) = (reporter, &gauntlet.judges[0]) {
                let sketch = Sketch { world, root: &likeliest.root, opponent: &[], level };
                reporter.report(&sketch, &winner.plan, thinking);
                thinking.terms = likeliest.explain(&winner.plan);
                let value = winner.score - thinking.terms.iter().map(|term| term.value).sum::<f32>();
                thinking.terms.push(Term { label: "Other predictions".into(), value });
            }
            thinking.plans = allowance.plans();
            thinking.simulated_turns = (predicted.new_plans + winner.new_plans * gauntlet.trials()) * depth;
        }
        let answer = answer_for(world, &winner.plan);
        self.chosen = Some([Legacy::new(world, 0, winner.plan), Legacy::new(world, 1, predicted.plan)]);
        answer
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}
