//! Annealing one seat's plan against several guesses at what the others will do.

use super::changes;
use super::judge::{Judge, Onlooker, Script, TERMS};
use super::tuning::Style;
use crate::game::{Reporter, Term, Thinking};
use crate::games::chips::bots::moves;
use crate::games::chips::bots::sight::Sight;
use crate::games::chips::bots::sketch::{Paths, Sketch};
use crate::games::chips::model::Model;
use crate::games::chips::rules::MAX_SEATS;
use crate::math::Random;
use crate::math::lanes::BATCH;
use crate::search::annealing::Climb;
use crate::search::{Allowance, Gene, Step};
use std::cell::RefCell;

/// A plan for each seat: turn by turn, a move for each of its chips. After its end the chips coast.
pub type Plans = [Vec<Gene>; MAX_SEATS];

/// What one seat's plans are played against.
pub struct Trials {
    seat: usize,
    /// What the others may do, each with its share of a score. Coasting comes first, and no two are alike.
    guesses: Vec<(f32, Plans)>,
}

impl Trials {
    /// The predictions share `trust`, and coasting has the rest.
    pub fn new(seat: usize, predictions: &[Plans], trust: f64) -> Self {
        let trust = if predictions.is_empty() { 0.0 } else { trust as f32 };
        let mut guesses = vec![(1.0 - trust, Plans::default())];
        for mut plans in predictions.iter().cloned() {
            plans[seat].clear();
            plans.iter_mut().filter(|plan| plan.iter().all(|gene| *gene == moves::wait())).for_each(Vec::clear);
            let share = trust / predictions.len() as f32;
            match guesses.iter_mut().find(|(_, known)| *known == plans) {
                Some((known, _)) => *known += share,
                None => guesses.push((share, plans)),
            }
        }
        guesses.retain(|(share, _)| *share > 0.0);
        Self { seat, guesses }
    }

    fn script<'a>(&self, others: &'a Plans, plan: &'a [Gene]) -> Script<'a> {
        std::array::from_fn(|seat| if seat == self.seat { plan } else { &others[seat] })
    }

    /// The parts of a plan's score, in the order of [`TERMS`].
    fn terms(&self, judge: &mut Judge, plan: &[Gene]) -> [f32; TERMS.len()] {
        let mut sums = [0.0; TERMS.len()];
        for (share, others) in &self.guesses {
            let terms = judge.terms(self.seat, &self.script(others, plan));
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += share * term);
        }
        sums
    }
}

/// All that one turn's searches share.
pub struct Search<'a> {
    pub judge: Judge<'a>,
    pub style: &'a Style,
    pub allowance: Allowance,
    pub random: Random,
}

impl Search<'_> {
    /// Anneals from the better of a plan and waiting, until a share of the allowance is gone.
    pub fn run(&mut self, trials: &Trials, start: &[Gene], until: f64, watch: &mut dyn FnMut(&dyn Step)) -> Vec<Gene> {
        let Self { judge, style, allowance, random } = self;
        let (opening, chips) = (allowance.spent(), judge.slots[trials.seat].len());
        let mut score = |plan: &[Gene]| trials.terms(judge, plan).iter().sum();
        let mut climb = Climb::new(allowance, trials.guesses.len(), watch);
        let mut plan = vec![moves::wait(); start.len()];
        climb.offer(&plan, score(&plan), 0.0, random);
        if plan != start {
            climb.offer(start, score(start), 0.0, random);
        }
        // However little is left for the last search, it gets one batch of trials.
        let fewest = if until < 1.0 { 0 } else { BATCH / trials.guesses.len() };
        while climb.tried() < fewest || climb.spent() < until {
            let left = (until - climb.spent()).max(0.0) / (until - opening).max(f64::EPSILON);
            plan.copy_from_slice(climb.plan());
            changes::change(&mut plan, chips, random);
            climb.offer(&plan, score(&plan), (style.temperature * left * left) as f32, random);
        }
        climb.finish().plan
    }

    /// Fills in all but the counts. Plans are drawn against the last guess.
    pub fn explain(
        mut self,
        sight: &Sight,
        trials: &Trials,
        reporter: Reporter,
        plan: &[Gene],
        thinking: &mut Thinking,
    ) {
        let terms = TERMS.into_iter().zip(trials.terms(&mut self.judge, plan));
        thinking.terms = terms.map(|(label, value)| Term { label: label.into(), value }).collect();
        let (judge, lineup) = (RefCell::new(self.judge), Model::lineup(&sight.world));
        let paths = |plan: &[Gene]| {
            let mut paths: Paths =
                lineup.iter().filter_map(|chip| Some((chip.owner?, vec![chip.body.position]))).collect();
            judge.borrow_mut().play_out(&trials.script(&trials.guesses[trials.guesses.len() - 1].1, plan), &mut paths);
            paths
        };
        reporter.report(&Sketch { sight, paths: &paths }, plan, thinking);
    }
}

impl Onlooker for Paths {
    fn see(&mut self, model: &Model) {
        self.iter_mut().enumerate().for_each(|(slot, (_, path))| path.extend(model.disc(slot).centre()));
    }
}
