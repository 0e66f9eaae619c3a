//! The bot with a search tree for each of the four pods, after MSmits.
//!
//! The trees, their random first visits and the scaling of scores are his. The moves, the score and the batches are ours.

use super::Tracker;
use super::planning::{Blocking, Judge, Sketch, Style, Weights, movers};
use crate::game::{Bot, Effort, Preset, Reporter};
use crate::games::racing::lanes::{Root, answer_for};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::math::lanes::Row;
use crate::params::params;
use crate::search::forest::{Contest, Curiosity, Forest};
use crate::search::{Allowance, Budget, Method};

params! {
    /// All the parameters of the bot with four trees.
    pub struct Tuning in "Plans" with budget: Budget, curiosity: Curiosity, blocking: Blocking, weights: Weights {
        /// How far each descent goes. Past the edge of its tree, a pod drives straight on.
        depth: usize = 6, "Turns ahead".slider(1, 12).limits(1, 64).unit("turns").featured();
    }
}

/// Ways to break it that show what exploration is for.
pub const PRESETS: &[Preset] = &[Preset {
    title: "All exploration",
    watch: "Every move gets the same visits, so the fan stays wide and the trees shallow.",
    key: "exploration",
    value: "100",
}];

/// A bot that grows a tree for each pod, and plays the most visited move of its own.
#[derive(Clone, Debug)]
pub struct Smitsimax(Tracker);

/// Each team's judge. Each scores its own pods, and takes its own team's plan first.
struct Judges {
    by_team: [Judge; 2],
    swapped: Vec<Row<u32>>,
}

impl Contest for Judges {
    fn score(&mut self, plans: &[Row<u32>], scores: &mut [Row<f32>]) {
        let (own_scores, opponent_scores) = scores.split_at_mut(scores.len() / 2);
        let (own, opponent) = plans.split_at(plans.len() / 2);
        self.swapped.clear();
        self.swapped.extend_from_slice(opponent);
        self.swapped.extend_from_slice(own);
        self.by_team[0].score_each_pod(plans, own_scores);
        self.by_team[1].score_each_pod(&self.swapped, opponent_scores);
    }
}

impl Bot<Racing> for Smitsimax {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Tracker::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (world, depth) = (self.0.world(), tuning.depth);
        let style = Style { blocking: tuning.blocking, ..Style::default() };
        let judge = |team| Judge::new(world, team, Root::free(world, team, depth), &style, &tuning.weights, level);
        let (mut judges, movers) = (Judges { by_team: [0, 1].map(judge), swapped: Vec::new() }, movers(world, depth));

        let mut reporter = Reporter::of(Method::Forest, thinking.as_deref());
        let forest = Forest::new(&movers, tuning.curiosity);
        let plans =
            forest.grow(&mut judges, &mut allowance, &mut random, &mut |step| Reporter::show(&mut reporter, step));

        let ((own, opponent), judge) = (plans.split_at(plans.len() / 2), &judges.by_team[0]);
        if let Some(thinking) = thinking {
            (thinking.plans, thinking.simulated_turns) = (allowance.plans(), allowance.plans() * depth);
            Sketch { world, root: &judge.root, opponent, level }.conclude(reporter, judge, own, thinking);
        }
        answer_for(world, own)
    }

    fn played(&mut self, answer: &Answer) {
        self.0.played(answer);
    }
}
