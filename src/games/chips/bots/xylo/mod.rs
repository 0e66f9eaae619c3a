//! The bot that won the contest, after Xylo's write-up: push now or never, and let the table coast.
//!
//! The model, the score and the candidates are Xylo's. The annealing's schedule and the formula for slowness are ours.

mod audit;
mod judge;

use super::moves::{self, DIRECTIONS};
use super::sight::Sight;
use super::sketch::Sketch;
use crate::game::{Bot, Effort, Preset, Reporter};
use crate::games::chips::{Answer, Chips, Edges, Observation, Opening, Options};
use crate::math::{Random, Vec2};
use crate::params::params;
use crate::search::annealing::Climb;
use crate::search::{Allowance, Budget, Gene, Method};
use audit::Audit;
use judge::{Judge, Weights};

/// Waiting, converging, 40 random changes and 5 steps of annealing.
const CANDIDATES: usize = 47;
const DEPTH: usize = 7;
const DEADLY_DEPTH: usize = 15;
/// How far the first step of annealing can turn a push: 36 degrees.
const NUDGE: f64 = DIRECTIONS as f64 / 10.0;

params! {
    /// All the parameters of the bot after Xylo.
    pub struct Tuning in "Plans" with budget: Budget, weights: Weights {
        /// How far each plan looks; auto is 7, or 15 with fewer plans where edges are deadly.
        depth: Option<usize> = None, "Turns ahead".slider(1, 30).limits(1, 100).unit("turns").featured();
        /// The share of the thinking, at its end, that refines the best plan instead of trying random pushes.
        annealing: f64 = 0.11, "Annealing's share".slider(0, 1);
        /// A refinement that loses this share of the score is kept about one time in three, at first.
        temperature: f64 = 0.01, "Temperature".slider(0, 0.2).limits(0, 10);
        /// Whether it reports how its simulation differs from the game, on standard error and as prediction error.
        self_check: bool = false, "Check the simulator";
    }
}

impl Tuning {
    /// With as many plans as the write-up has.
    pub fn as_published() -> Self {
        Self { budget: Budget { plans: CANDIDATES, ms: 0.0 }, ..Self::default() }
    }
}

/// Ways to break it that show what each part is for.
pub const PRESETS: &[Preset] = &[
    Preset {
        title: "Three plans",
        watch: "All that Xylo had time for before jumping over sub-steps. Most meals and most escapes are never tried.",
        key: "plans",
        value: "3",
    },
    Preset {
        title: "Two turns ahead",
        watch: "A chip at rest sees no meal beyond about 30 units, so it sits and waits to be eaten.",
        key: "depth",
        value: "2",
    },
];

/// A bot that tries sets of pushes for this turn alone.
#[derive(Clone, Debug)]
pub struct Xylo {
    sight: Sight,
    audit: Audit,
}

impl Bot<Chips> for Xylo {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { sight: Sight::new(options, opening), audit: Audit::default() }
    }

    fn observe(&mut self, observation: &Observation) {
        self.sight.observe(observation);
        self.audit.compare(&self.sight.world);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (depth, plans) = match (tuning.depth, self.sight.world.edges) {
            (None, Edges::Deadly) => (DEADLY_DEPTH, (tuning.budget.plans * DEPTH).div_ceil(DEADLY_DEPTH)),
            (depth, _) => (depth.unwrap_or(DEPTH), tuning.budget.plans),
        };
        let judge = Judge::new(&self.sight, &tuning.weights, depth);
        let mut reporter = Reporter::of(Method::Annealing, thinking.as_deref());
        let watch = &mut |step: &dyn crate::search::Step| Reporter::show(&mut reporter, step);
        let mut climb = Climb::new(&mut allowance, 1, watch);

        let waiting: Vec<Gene> = self.sight.chips().map(|_| moves::wait()).collect();
        let baseline = judge.score(&waiting);
        climb.offer(&waiting, baseline, 0.0, &mut random);
        if waiting.len() > 1 {
            let plan = self.converging();
            climb.offer(&plan, judge.score(&plan), 0.0, &mut random);
        }
        loop {
            let left = 1.0 - if tuning.budget.ms > 0.0 { climb.spent() } else { climb.tried() as f64 / plans as f64 };
            if left <= 0.0 {
                break;
            }
            let heat = (left <= tuning.annealing).then(|| left / tuning.annealing);
            let plan = changed(climb.plan(), heat, &mut random);
            let temperature = baseline * (tuning.temperature * heat.unwrap_or(0.0)) as f32;
            climb.offer(&plan, judge.score(&plan), temperature, &mut random);
        }
        let winner = climb.finish();

        self.audit.is_wanted = tuning.self_check;
        self.audit.log();
        if let Some(thinking) = thinking {
            (thinking.plans, thinking.simulated_turns) = (winner.new_plans, winner.new_plans * depth);
            if let Some(reporter) = reporter {
                reporter.report(
                    &Sketch { sight: &self.sight, paths: &|plan| judge.paths(plan) },
                    &winner.plan,
                    thinking,
                );
                judge.explain(&winner.plan, thinking);
                self.audit.draw(thinking);
            }
        }
        self.sight.answer(winner.plan.into_iter().map(moves::heading))
    }

    fn played(&mut self, answer: &Answer) {
        self.audit.predict(&self.sight, answer);
    }
}

impl Xylo {
    /// Every chip pushes toward their centre, whatever their sizes.
    fn converging(&self) -> Vec<Gene> {
        let positions: Vec<Vec2> = self.sight.chips().map(|chip| chip.body.position).collect();
        let centre = positions.iter().fold(Vec2::ZERO, |sum, position| sum + *position) / positions.len() as f64;
        positions.into_iter().map(|position| moves::push_along(centre - position)).collect()
    }
}

/// A plan with a random push for one chip. In annealing, whose `heat` falls from 1 to 0, a push is turned a little.
fn changed(plan: &[Gene], heat: Option<f64>, random: &mut Random) -> Vec<Gene> {
    let pushing: Vec<usize> = (0..plan.len()).filter(|chip| moves::direction(plan[*chip]).is_some()).collect();
    let mut plan = plan.to_vec();
    if let Some(heat) = heat.filter(|_| !pushing.is_empty()) {
        let chip = pushing[random.below(pushing.len())];
        // Without this, nothing could take back a push that a later one has made needless.
        let is_dropped = pushing.len() > 1 && random.below(4) == 0;
        plan[chip] = if is_dropped { moves::wait() } else { moves::nudge(plan[chip], (NUDGE * heat) as usize, random) };
    } else {
        let chip = random.below(plan.len());
        plan[chip] = moves::other_push(plan[chip], random);
    }
    plan
}
