//! Our strongest search: it anneals a plan of several pushes for each opponent, and then its own against those.

mod changes;
mod judge;
mod tuning;

pub use tuning::{PRESETS, Tuning};

use super::moves;
use super::sight::Sight;
use super::sketch::{Paths, Sketch};
use crate::game::{Bot, Effort, Reporter, Term, Thinking};
use crate::games::chips::model::Model;
use crate::games::chips::rules::MAX_SEATS;
use crate::games::chips::{Answer, Chips, Observation, Opening, Options};
use crate::math::Random;
use crate::search::annealing::Climb;
use crate::search::{Allowance, Gene, Method, Step};
use judge::{Judge, Onlooker, Script, TERMS};
use std::cell::RefCell;

/// A plan for each seat.
type Plans = [Vec<Gene>; MAX_SEATS];

/// A bot that plays the first move of the plan which does best against what it expects of the others.
#[derive(Clone, Debug)]
pub struct Champion {
    sight: Sight,
    /// For each chip on the table, by id: the moves that were planned for it, from this turn on.
    legacies: Vec<(usize, Vec<Gene>)>,
}

impl Bot<Chips> for Champion {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { sight: Sight::new(options, opening), legacies: Vec::new() }
    }

    fn observe(&mut self, observation: &Observation) {
        self.sight.observe(observation);
        self.legacies.retain(|(_, moves)| moves.len() > 1);
        self.legacies.iter_mut().for_each(|(_, moves)| _ = moves.remove(0));
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (seat, mut judge) = (self.sight.seat, Judge::new(&self.sight.world, &tuning.style, &tuning.weights, level));
        let mut plans: Plans = std::array::from_fn(|seat| self.inherited(seat, tuning));
        let opponents: Vec<usize> =
            (0..MAX_SEATS).filter(|other| *other != seat && !plans[*other].is_empty()).collect();

        let predicts = tuning.opponent_share > 0.0 && tuning.trust > 0.0;
        for (index, &opponent) in opponents.iter().enumerate() {
            let until = tuning.opponent_share * (index + 1) as f64 / opponents.len() as f64;
            let mut search = Search { judge: &mut judge, tuning, seat: opponent, plans: &plans, trust: 0.0 };
            let plan = predicts.then(|| search.run(&mut allowance, until, &mut random, &mut |_| {}));
            plans[opponent] = plan.unwrap_or_default();
        }
        // Where no push is expected, coasting is the prediction.
        let expects_push = opponents.iter().any(|other| plans[*other].iter().any(|gene| *gene != moves::wait()));
        let trust = if expects_push { tuning.trust as f32 } else { 0.0 };
        let mut reporter = Reporter::of(Method::Annealing, thinking.as_deref());
        let mut search = Search { judge: &mut judge, tuning, seat, plans: &plans, trust };
        let plan = search.run(&mut allowance, 1.0, &mut random, &mut |step| Reporter::show(&mut reporter, step));

        if let Some(thinking) = thinking {
            (thinking.plans, thinking.simulated_turns) = (allowance.plans(), search.judge.simulated_turns);
            if let Some(reporter) = reporter {
                search.explain(&self.sight, reporter, &plan, thinking);
            }
        }
        let answer = self.sight.answer(plan.iter().copied().map(moves::heading));
        plans[seat] = plan;
        self.bequeath(&plans);
        answer
    }

    fn played(&mut self, _: &Answer) {}
}

impl Champion {
    /// What is left of a seat's last plan, filled out with waits.
    fn inherited(&self, seat: usize, tuning: &Tuning) -> Vec<Gene> {
        let planned = |id: usize, turn: usize| {
            let legacy = self.legacies.iter().find(|(chip, _)| *chip == id && tuning.style.inherit);
            legacy.and_then(|(_, moves)| moves.get(turn).copied()).unwrap_or(moves::wait())
        };
        let turns = 0..tuning.style.moves.min(tuning.style.depth);
        turns.flat_map(|turn| self.sight.world.chips(seat).map(move |chip| planned(chip.id, turn))).collect()
    }

    fn bequeath(&mut self, plans: &Plans) {
        self.legacies.clear();
        for (seat, plan) in plans.iter().enumerate() {
            let chips = self.sight.world.chips(seat);
            let moves = |index: usize| plan.iter().skip(index).step_by(chips.clone().count()).copied().collect();
            self.legacies.extend(chips.clone().enumerate().map(|(index, chip)| (chip.id, moves(index))));
        }
    }
}

/// The search for one seat's plan.
struct Search<'a, 'b> {
    judge: &'a mut Judge<'b>,
    tuning: &'a Tuning,
    seat: usize,
    /// Its own to start from, and what is expected of the others.
    plans: &'a Plans,
    /// How much of a score is against those. The rest is against coasting.
    trust: f32,
}

impl<'a> Search<'a, '_> {
    /// Anneals until a share of the allowance is gone.
    fn run(
        &mut self,
        allowance: &mut Allowance,
        until: f64,
        random: &mut Random,
        watch: &mut dyn FnMut(&dyn Step),
    ) -> Vec<Gene> {
        let (opening, chips) = (allowance.spent(), self.sight_chips());
        let mut climb = Climb::new(allowance, self.trials().count(), watch);
        let mut plan = vec![moves::wait(); self.plans[self.seat].len()];
        climb.offer(&plan, self.terms(&plan).iter().sum(), 0.0, random);
        if plan != self.plans[self.seat] {
            plan.clone_from(&self.plans[self.seat]);
            climb.offer(&plan, self.terms(&plan).iter().sum(), 0.0, random);
        }
        while climb.spent() < until {
            let left = (until - climb.spent()) / (until - opening);
            plan.copy_from_slice(climb.plan());
            changes::change(&mut plan, chips, random);
            let temperature = self.tuning.style.temperature * left * left;
            climb.offer(&plan, self.terms(&plan).iter().sum(), temperature as f32, random);
        }
        climb.finish().plan
    }

    fn sight_chips(&self) -> usize {
        self.judge.slots[self.seat].len()
    }

    /// What the others may do, each with its share of a score. The prediction comes first.
    fn trials(&self) -> impl Iterator<Item = (f32, Script<'a>)> + use<'a> {
        let predicted: Script = self.plans.each_ref().map(Vec::as_slice);
        [(self.trust, predicted), (1.0 - self.trust, Script::default())].into_iter().filter(|(share, _)| *share > 0.0)
    }

    fn terms(&mut self, plan: &[Gene]) -> [f32; TERMS.len()] {
        let mut sums = [0.0; TERMS.len()];
        for (share, script) in self.trials() {
            let mut script: Script = script;
            script[self.seat] = plan;
            sums.iter_mut().zip(self.judge.terms(self.seat, &script)).for_each(|(sum, term)| *sum += share * term);
        }
        sums
    }

    fn explain(mut self, sight: &Sight, reporter: Reporter, plan: &[Gene], thinking: &mut Thinking) {
        let terms = TERMS.into_iter().zip(self.terms(plan));
        thinking.terms = terms.map(|(label, value)| Term { label: label.into(), value }).collect();
        let (likeliest, lineup) = (self.trials().next().unwrap_or_default().1, Model::lineup(&sight.world));
        let judge = RefCell::new(self.judge);
        let paths = |plan: &[Gene]| {
            let mut script: Script = likeliest;
            script[sight.seat] = plan;
            let mut paths = lineup.iter().filter_map(|chip| Some((chip.owner?, vec![chip.body.position]))).collect();
            judge.borrow_mut().play_out(&script, &mut paths as &mut Paths);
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
