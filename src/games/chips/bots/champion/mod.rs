//! Our strongest search: the opponents and it reply to each other, and it then anneals a plan against every reply.

mod changes;
mod judge;
mod search;
mod tuning;

pub use tuning::{PRESETS, Tuning};

use super::moves;
use super::sight::Sight;
use crate::game::{Bot, Effort, Reporter};
use crate::games::chips::rules::MAX_SEATS;
use crate::games::chips::{Answer, Chips, Observation, Opening, Options};
use crate::search::{Allowance, Gene, Method};
use judge::Judge;
use search::{Plans, Search, Trials};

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

    fn decide(&mut self, tuning: &Tuning, Effort { random, level, thinking }: Effort) -> Answer {
        let (allowance, seat) = (Allowance::new(tuning.budget, level), self.sight.seat);
        let judge = Judge::new(&self.sight.world, &tuning.style, &tuning.weights, level);
        let mut search = Search { judge, style: &tuning.style, allowance, random };
        let mut plans: Plans = std::array::from_fn(|seat| self.inherited(seat, tuning));
        let predictions = predict(&mut search, tuning, seat, &mut plans);

        let trials = Trials::new(seat, &predictions, tuning.trust);
        let mut reporter = Reporter::of(Method::Annealing, thinking.as_deref());
        let plan = search.run(&trials, &plans[seat], 1.0, &mut |step| Reporter::show(&mut reporter, step));
        if let Some(thinking) = thinking {
            (thinking.plans, thinking.simulated_turns) =
                (search.judge.playouts, search.judge.playouts * tuning.style.depth);
            if let Some(reporter) = reporter {
                search.explain(&self.sight, &trials, reporter, &plan, thinking);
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

/// Has the opponents and the seat reply to each other in turn. Gives each round's plans, and leaves the latest.
fn predict(search: &mut Search, tuning: &Tuning, seat: usize, plans: &mut Plans) -> Vec<Plans> {
    let opponents: Vec<usize> = (0..MAX_SEATS).filter(|other| *other != seat && !plans[*other].is_empty()).collect();
    let (share, mut predictions) = (tuning.opponent_share / (2 * tuning.rounds - 1) as f64, Vec::new());
    for round in 0..tuning.rounds {
        // The budget is paid in batches, so a small one has room for fewer rounds.
        if search.allowance.spent() >= tuning.opponent_share {
            break;
        }
        let start = (2 * round) as f64 * share;
        if round > 0 {
            plans[seat] = search.run(&Trials::new(seat, &predictions, tuning.trust), &plans[seat], start, &mut |_| {});
        }
        for (index, &opponent) in opponents.iter().enumerate() {
            let trials = Trials::new(opponent, std::slice::from_ref(plans), tuning.opponent_trust);
            let until = start + share * (index + 1) as f64 / opponents.len() as f64;
            plans[opponent] = search.run(&trials, &plans[opponent], until, &mut |_| {});
        }
        predictions.push(plans.clone());
    }
    predictions
}
