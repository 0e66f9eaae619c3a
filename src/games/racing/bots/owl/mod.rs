//! The minimax bot, after Owl, of whose bot Magus's write-up says only that it used alpha-beta on seven moves a pod.
//!
//! All else is ours. A turn of all four pods has 2,401 outcomes, so the search is two duels with 49 each: its blocker
//! against the opponent's runner, and then its runner against the opponent's blocker.

use super::Tracker;
use super::planning::{Blocking, Driver, Judge, Playout, Sketch, Style, Weights, movers};
use crate::game::{Bot, Effort, Preset, Reporter};
use crate::games::racing::lanes::{Root, answer_for};
use crate::games::racing::{Answer, Observation, Opening, Options, Racing};
use crate::params::params;
use crate::search::minimax::{MAX_DECISIONS, Minimax};
use crate::search::{Allowance, Budget, Method};

params! {
    /// The shape of the tree.
    pub struct Lines in "Tree" {
        /// How far each line looks. With fewer decisions than turns, each move is held for a while.
        depth: usize = 6, "Turns ahead".slider(1, 12).limits(1, 64).unit("turns").featured();
        /// The most times that a pod changes its move in a line. Each one more takes about seven times the plans.
        decisions: usize = 6, "Most decisions".slider(1, 6).limits(1, MAX_DECISIONS as u32).unit("moves").featured();
    }
}

params! {
    /// All the parameters of the minimax bot.
    pub struct Tuning in "Duels" with budget: Budget, lines: Lines, blocking: Blocking, weights: Weights {
        /// The share of the thinking that goes into its blocker's duel.
        blocker_share: f64 = 0.4, "Blocker's share".slider(0, 1);
    }
}

/// Ways to break it that show what depth is for.
pub const PRESETS: &[Preset] = &[Preset {
    title: "One decision",
    watch: "The fan is five bare arcs. It must hold one move to the end, so it weaves along every straight.",
    key: "decisions",
    value: "1",
}];

/// A bot that plays the move whose worst outcome is best.
#[derive(Clone, Debug)]
pub struct Owl(Tracker);

impl Bot<Racing> for Owl {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Tracker::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { level, thinking, .. }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (world, Lines { depth, decisions }) = (self.0.world(), tuning.lines);
        let style = Style { blocking: tuning.blocking, ..Style::default() };
        let judge = Judge::new(world, 0, Root::free(world, 0, depth), &style, &tuning.weights, level);
        let duels = match &movers(world, depth)[..] {
            [runner, blocker, prey, hunter] => {
                vec![([blocker.clone(), prey.clone()], tuning.blocker_share), ([runner.clone(), hunter.clone()], 1.0)]
            }
            pods => vec![([pods[0].clone(), pods[1].clone()], 1.0)],
        };

        let mut reporter = Reporter::of(Method::Minimax, thinking.as_deref());
        // Pods follow the rookie's rules until their duel has been searched.
        let mut plans = Playout::new(world, depth, [Driver::Rules; 2]).plans.concat();
        for (movers, until) in duels {
            let minimax = Minimax { problem: &judge, background: &plans, movers, decisions, until };
            plans = minimax.run(&mut allowance, &mut |step| Reporter::show(&mut reporter, step)).plan;
        }

        let (own, opponent) = plans.split_at(plans.len() / 2);
        if let Some(thinking) = thinking {
            (thinking.plans, thinking.simulated_turns) = (allowance.plans(), allowance.plans() * depth);
            Sketch { world, root: &judge.root, opponent, level }.conclude(reporter, &judge, own, thinking);
        }
        answer_for(world, own)
    }

    fn played(&mut self, answer: &Answer) {
        self.0.played(answer);
    }
}
