//! The annealing bot, after Kevin Doran's: it anneals a plan for the opponent, and then its own against that.
//!
//! That order is his. The chains, the schedule and the score are ours.

use super::Tracker;
use super::planning::{Driver, Legacies, Prospect, Sketch, Style, Weights};
use crate::game::{Bot, Effort, Preset, Reporter};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::params::params;
use crate::search::annealing::{Annealing, Cooling};
use crate::search::{Allowance, Budget, Method};

params! {
    /// All the parameters of the annealing bot.
    pub struct Tuning in "Opponent model" with budget: Budget, style: Style, cooling: Cooling, weights: Weights {
        /// The share of the thinking that goes into the opponent's plan. At 0 it expects the rookie's rules.
        opponent_share: f64 = 0.2, "Opponent's share".slider(0, 0.9);
    }
}

/// Ways to break it that show what annealing needs.
pub const PRESETS: &[Preset] = &[Preset {
    title: "Never cools",
    watch: "Every change is kept, however bad, so the chains wander and their scores never climb.",
    key: "temperature_last",
    value: "100000",
}];

/// A bot that anneals a plan for both its pods each turn, and plays the first move of the best.
#[derive(Clone, Debug)]
pub struct Annealer {
    tracker: Tracker,
    legacies: Legacies,
}

impl Bot<Racing> for Annealer {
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
        let (world, cooling) = (self.tracker.world(), &tuning.cooling);
        let prospect = Prospect::new(world, &self.legacies, &tuning.style, &tuning.weights, level);
        let predicted = (tuning.opponent_share > 0.0).then(|| {
            let problem = &prospect.judge(1, [prospect.expected(0), prospect.expected(1)]);
            let annealing = Annealing { cooling, problem, seeds: &prospect.seeds(1), until: tuning.opponent_share };
            annealing.run(&mut allowance, &mut random, &mut |_| {})
        });
        let opponent = predicted.as_ref().map_or(Driver::Rules, |predicted| Driver::Plan(&predicted.plan));
        let judge = prospect.judge(0, [prospect.expected(0), opponent]);
        let mut reporter = Reporter::of(Method::Annealing, thinking.as_deref());
        let annealing = Annealing { cooling, problem: &judge, seeds: &prospect.seeds(0), until: 1.0 };
        let winner = annealing.run(&mut allowance, &mut random, &mut |step| Reporter::show(&mut reporter, step));

        if let Some(thinking) = thinking {
            let sketch = Sketch { world, root: &judge.root, opponent: &[], level };
            sketch.conclude(reporter, &judge, &winner.plan, thinking);
            let new_plans = winner.new_plans + predicted.as_ref().map_or(0, |predicted| predicted.new_plans);
            (thinking.plans, thinking.simulated_turns) = (allowance.plans(), new_plans * tuning.style.depth);
        }
        self.legacies.adopt(world, winner.plan, predicted.map(|predicted| predicted.plan))
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}
