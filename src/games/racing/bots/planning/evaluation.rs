//! What makes a plan good.

use super::{Jostling, Style, jostling};
use crate::game::Term;
use crate::games::racing::lanes::*;
use crate::games::racing::{Roles, World};
use crate::math::lanes::{BATCH, Floats, Kernel, Lanes, Level, Points, Row};
use crate::params::params;
use crate::search::Gene;
use crate::search::genetic::Problem;

params! {
    /// The weight of each term of the score, which is measured at the end of a plan. A point is a unit of distance.
    pub struct Weights in "What it wants" with jostling: Jostling {
        /// Points for each unit that its runner advances along the track.
        progress: f64 = 1.0, "Runner's progress".slider(0, 3).limits(-100, 100);
        /// Points against each unit that the opponent's runner advances.
        hindrance: f64 = 1.0, "Opponent held back".slider(0, 3).limits(-100, 100);
        /// Passing a checkpoint counts as this much more progress, for any pod.
        checkpoint: f64 = 5000.0, "Checkpoint bonus".slider(0, 50_000).limits(0, 100_000).unit("units");
        /// Points for each unit a turn of the runner's speed toward its checkpoint.
        momentum: f64 = 2.0, "Runner's momentum".slider(0, 6).limits(-100, 100);
        /// Points for a runner that faces its checkpoint, and as many against one that faces away.
        runner_facing: f64 = 300.0, "Runner facing on".slider(0, 2000).limits(-100_000, 100_000);
        /// Points against each unit between the blocker and its post, in front of a checkpoint that the opponent needs.
        blocker_post: f64 = 0.5, "Blocker in place".slider(0, 3).limits(-100, 100);
        /// Points for a blocker that faces the opponent's runner, and as many against one that faces away.
        blocker_facing: f64 = 200.0, "Blocker facing opponent".slider(0, 2000).limits(-100_000, 100_000);
        /// Points for each boost not yet used, until the last two checkpoints.
        saved_boost: f64 = 2500.0, "Saved boost".slider(0, 10_000).limits(-100_000, 100_000);
        /// Points against each further turn that a shield keeps an engine off.
        engine_off: f64 = 200.0, "Engine off".slider(0, 1000).limits(-100_000, 100_000);
        /// Points for each unit that the blocker advances along the track, while it is rescuing the clock.
        rescue_progress: f64 = 3.0, "Clock rescue".slider(0, 10).limits(-100, 100);
        /// Points for finishing first, and against finishing second. Each turn to spare adds a tenth.
        finish: f64 = 100_000.0, "Finish".slider(0, 500_000).limits(0, 10_000_000);
    }
}

/// How many terms there are before those of [`Jostling`].
const BASICS: usize = 10;
const TERMS: usize = BASICS + jostling::TERMS;
const LABELS: [&str; TERMS] = [
    "Runner's progress",
    "Opponent held back",
    "Runner's momentum",
    "Runner facing on",
    "Blocker in place",
    "Blocker facing opponent",
    "Saved boost",
    "Engine off",
    "Clock rescue",
    "Finish",
    "Opponent's momentum",
    "Early checkpoint",
    "Blocker near opponent",
    "Blocker in the way",
    "Runner's way barred",
];

/// The pod that each of those terms is about, or nothing if it is about both.
const OWNERS: [Option<usize>; TERMS] = {
    let (runner, blocker) = (Some(OWN_RUNNER), Some(OWN_BLOCKER));
    [
        runner, blocker, runner, runner, blocker, blocker, None, None, blocker, None, blocker, None, blocker, blocker,
        runner,
    ]
};

/// Scores plans for one team in one position.
pub struct Judge {
    pub root: Root,
    pub level: Level,
    /// In the order of [`LABELS`], with 0 for the terms that do not apply here.
    weights: [f32; TERMS],
    /// Whether any term of [`Jostling`] applies. If none does, they are not measured.
    jostles: bool,
    checkpoint_bonus: f32,
    /// 1 if there is a blocker, and otherwise 0.
    blockers: f32,
    post: [f32; 2],
    action_chances: [f64; Gene::ACTIONS],
}

impl Judge {
    pub fn new(world: &World, team: usize, root: Root, style: &Style, weights: &Weights, level: Level) -> Self {
        let Roles { runner, blocker } = Roles::of(world, team);
        let is_rescuing = world.clocks[team] <= style.blocking.rescue as i32;
        let [blocking, rescuing] = [!is_rescuing, is_rescuing].map(|applies| f64::from(applies && blocker.is_some()));
        let can_wait_to_boost = world.pods()[runner].passed + 2 < world.track.finish();
        let post = style.blocking.post(world, blocker.unwrap_or(runner), world.leader(1 - team));
        let mut action_chances = [0.0; Gene::ACTIONS];
        action_chances[usize::from(SHIELD) - 1] = style.shield_chance * f64::from(world.league.has_shields());
        action_chances[usize::from(BOOST) - 1] = style.boost_chance;
        let basics = [
            weights.progress,
            -weights.hindrance,
            weights.momentum,
            weights.runner_facing,
            -weights.blocker_post * blocking,
            weights.blocker_facing * blocking,
            weights.saved_boost * f64::from(can_wait_to_boost),
            -weights.engine_off,
            weights.rescue_progress * rescuing,
            weights.finish,
        ];
        let extras = weights.jostling.weights(blocking, blocker.is_some().into());
        let all = [&basics[..], &extras].concat();
        Self {
            root,
            level,
            weights: std::array::from_fn(|term| all[term] as f32),
            jostles: extras != [0.0; jostling::TERMS],
            checkpoint_bonus: weights.checkpoint as f32,
            blockers: blocker.is_some().into(),
            post: [post.x as f32, post.y as f32],
            action_chances,
        }
    }

    /// The terms of one plan's score, but for those that do not apply.
    pub fn explain(&self, plan: &[Gene]) -> Vec<Term> {
        let mut terms = [Row::default(); TERMS];
        let plans = &Gene::batch(&[plan.to_vec()]);
        self.level.run(Scoring { judge: self, plans, scores: &mut Row::default(), terms: Some(&mut terms) });
        let applying = (0..TERMS).filter(|term| self.weights[*term] != 0.0);
        applying.map(|term| Term { label: LABELS[term].into(), value: terms[term].0[0] }).collect()
    }

    /// Scores a batch once for each pod of the team, by the terms that are about it. A lone pod has them all.
    pub fn score_each_pod(&self, plans: &[Row<u32>], scores: &mut [Row<f32>]) {
        let mut terms = [Row::default(); TERMS];
        self.level.run(Scoring { judge: self, plans, scores: &mut scores[0], terms: Some(&mut terms) });
        if let [runner, blocker] = scores {
            *blocker = *runner;
            for (term, owner) in terms.iter().zip(OWNERS) {
                let Some(owner) = owner else { continue };
                let other = if owner == OWN_RUNNER { &mut *blocker } else { &mut *runner };
                other.0.iter_mut().zip(term.0).for_each(|(score, points)| *score -= points);
            }
        }
    }

    /// How far along the track a pod has come since the root, given its distance from its next checkpoint.
    #[inline(always)]
    fn progress<L: Lanes>(&self, end: &Rollout<L>, place: usize, distance: Floats<L>) -> Floats<L> {
        let pod = &end.pods[place];
        pod.route + pod.gained * self.checkpoint_bonus - distance.only(!end.has_finished(place))
    }

    /// Tallies the terms, in the order of [`LABELS`].
    #[inline(always)]
    fn measure<L: Lanes>(&self, lanes: L, end: &Rollout<L>, tally: &mut Tally<L>) {
        let [runner, blocker, prey, _] = &end.pods;
        let [runner_engine, blocker_engine, ..] = &end.engines;
        let (one, horizon) = (end.splat(1.0), end.splat(self.root.turns() as f32));
        let (to_checkpoint, to_prey) = (runner.checkpoint - runner.position, prey.position - blocker.position);
        let distance = to_checkpoint.length().max(1.0);
        let onward = to_checkpoint * (one / distance);

        // Whatever follows a finish never happens, so from then on only the order and time of finishing count. A team
        // that expects to lose still values its progress, in case the forecast is wrong.
        let (finished, prey_finished) = (end.has_finished(OWN_RUNNER), end.has_finished(OPPONENT_RUNNER));
        let loses = prey_finished & (!finished | prey.passed_at.at_most(runner.passed_at));
        let (wins, goes_on) = (finished & !loses, !(finished | prey_finished));
        let victory = ((horizon - runner.passed_at) * 0.1 + 1.0).only(wins);
        let defeat = ((horizon - prey.passed_at) * 0.1 + 1.0).only(loses);
        let idle =
            (runner_engine.ready_at - horizon).max(0.0) + (blocker_engine.ready_at - horizon).max(0.0) * self.blockers;
        let basics: [_; BASICS] = [
            self.progress(end, OWN_RUNNER, distance),
            self.progress(end, OPPONENT_RUNNER, (prey.checkpoint - prey.position).length()).only(goes_on),
            runner.velocity.dot(onward).only(goes_on),
            runner_engine.direction.dot(onward).only(goes_on),
            (blocker.position - Points::splat(lanes, self.post)).length().only(goes_on),
            (blocker_engine.direction.dot(to_prey) / to_prey.length().max(1.0)).only(goes_on),
            (runner_engine.boosts + blocker_engine.boosts * self.blockers).only(goes_on),
            idle.only(goes_on),
            self.progress(end, OWN_BLOCKER, (blocker.checkpoint - blocker.position).length()).only(goes_on),
            victory - defeat,
        ];
        for (term, measure) in basics.into_iter().enumerate() {
            tally.add(term, measure * self.weights[term]);
        }
        if self.jostles {
            for (term, measure) in (BASICS..).zip(jostling::measure(end, onward)) {
                tally.add(term, measure.only(goes_on) * self.weights[term]);
            }
        }
    }
}

impl Problem for Judge {
    fn genes(&self) -> usize {
        self.root.turns() * self.root.team_size
    }

    fn action_chances(&self) -> [f64; Gene::ACTIONS] {
        self.action_chances
    }

    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>) {
        self.level.run(Scoring { judge: self, plans, scores, terms: None });
    }
}

struct Scoring<'a> {
    judge: &'a Judge,
    plans: &'a [Row<u32>],
    scores: &'a mut Row<f32>,
    terms: Option<&'a mut [Row<f32>; TERMS]>,
}

impl Kernel for Scoring<'_> {
    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) {
        for chunk in 0..BATCH / L::WIDTH {
            let first = chunk * L::WIDTH;
            let mut rollout = Rollout::new(lanes, &self.judge.root, self.plans, first);
            for turn in 0..self.judge.root.turns() {
                rollout.play_turn(turn);
            }
            let mut tally = Tally { score: rollout.splat(0.0), terms: self.terms.as_deref_mut(), first };
            self.judge.measure(lanes, &rollout, &mut tally);
            tally.score.store(self.scores, first);
        }
    }
}

/// The sum of a chunk's terms so far, and where to keep each if anyone asked.
struct Tally<'a, L: Lanes> {
    score: Floats<L>,
    terms: Option<&'a mut [Row<f32>; TERMS]>,
    first: usize,
}

impl<L: Lanes> Tally<'_, L> {
    #[inline(always)]
    fn add(&mut self, term: usize, points: Floats<L>) {
        self.score = self.score + points;
        if let Some(rows) = &mut self.terms {
            points.store(&mut rows[term], self.first);
        }
    }
}
