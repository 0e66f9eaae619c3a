//! The annealing bot, after Kevin Doran's: it anneals a plan for the opponent, and then its own against that.
//!
//! That order is his. The chains, the schedule and the score are ours.

use super::planning::{Driver, Judge, Legacy, Playout, Reporter, Sketch, Style, Weights};
use super::Tracker;
use crate::game::{Bot, Effort, Preset};
use crate::games::racing::lanes::{answer_for, Root};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::params::params;
use crate::search::annealing::{Annealing, Cooling};
use crate::search::{Allowance, Budget, Gene, Method};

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
    /// By team: last turn's plans.
    past: [Option<Legacy>; 2],
    /// By team: this turn's.
    present: [Option<Legacy>; 2],
}

impl Bot<Racing> for Annealer {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { tracker: Tracker::new(options, opening), past: [None, None], present: [None, None] }
    }

    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe(observation);
        self.past = std::mem::take(&mut self.present);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, mut thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (world, style) = (self.tracker.world(), &tuning.style);
        let rules = Playout::new(world, style.depth, [Driver::Rules; 2]).plans;
        let heirs = [0, 1].map(|team| {
            let legacy = self.past[team].as_ref().filter(|_| style.inherit);
            legacy.map(|legacy| legacy.carry_over(world, team, style.depth))
        });
        let mut plans = [0, 1].map(|team| heirs[team].clone().unwrap_or_else(|| rules[team].clone()));
        let mut new_plans = 0;
        for (team, until) in [(1, tuning.opponent_share), (0, 1.0)].into_iter().filter(|(_, until)| *until > 0.0) {
            let opponent = if tuning.opponent_share > 0.0 { Driver::Plan(&plans[1]) } else { Driver::Rules };
            let forecast = Playout::new(world, style.depth, [Driver::Plan(&plans[0]), opponent]).pushes;
            let judge = Judge::new(world, team, Root::new(world, team, &forecast), style, &tuning.weights, level);
            let seeds: Vec<Vec<Gene>> =
                heirs[team].iter().chain(style.rule_plan.then_some(&rules[team])).cloned().collect();
            let thinking = thinking.as_deref_mut().filter(|_| team == 0);
            let mut reporter = Reporter::of(Method::Annealing, thinking.as_deref());
            let annealing = Annealing { cooling: &tuning.cooling, problem: &judge, seeds: &seeds, until };
            let winner = annealing.run(&mut allowance, &mut random, &mut |step| Reporter::show(&mut reporter, step));
            new_plans += winner.new_plans;
            if let Some(thinking) = thinking {
                (thinking.plans, thinking.simulated_turns) = (allowance.plans(), new_plans * style.depth);
                let sketch = Sketch { world, root: &judge.root, opponent: &[], level };
                Reporter::conclude(reporter, &sketch, &judge, &winner.plan, thinking);
            }
            self.present[team] = Some(Legacy::new(world, team, winner.plan.clone()));
            plans[team] = winner.plan;
        }
        answer_for(world, &plans[0])
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}
