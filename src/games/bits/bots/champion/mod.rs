//! Our strongest search: the genetic one, on the lane model.

mod judge;
mod sketch;
mod tuning;

pub use tuning::{PRESETS, Tuning, Weights};

use super::{Habits, Tracker};
use crate::game::{Bot, Effort, Reporter};
use crate::games::bits::lanes::{Root, commands_for, gene_for};
use crate::games::bits::rules::team;
use crate::games::bits::{Answer, Bits, Observation, Opening, Options, World};
use crate::search::genetic::Evolution;
use crate::search::{Allowance, Gene, Method};
use judge::Judge;

/// A bot that evolves a plan for both its wizards, and plays its first turn.
#[derive(Clone, Debug)]
pub struct Champion {
    tracker: Tracker,
    /// By seat: the plan that was found on the last turn, or none.
    legacies: [Vec<Gene>; 2],
    /// The same for this turn.
    found: [Vec<Gene>; 2],
}

impl Champion {
    /// What a search for a seat tries first: last turn's plan moved on, and what the rookie would do.
    fn seeds(&self, seat: usize, by_rules: &[Gene]) -> Vec<Vec<Gene>> {
        let legacy = &self.legacies[seat];
        let gene = |index: usize| match legacy.get(index + 2) {
            Some(gene) => *gene,
            None => Gene::new(legacy[legacy.len() - 2 + index % 2].dials(), 0),
        };
        let heir = (!legacy.is_empty()).then(|| (0..by_rules.len()).map(gene).collect());
        heir.into_iter().chain([by_rules.to_vec()]).collect()
    }
}

/// By seat, what the rookie's rules would do without spells, as a plan.
fn plans_by_rules(mut world: World, turns: usize) -> [Vec<Gene>; 2] {
    let mut plans = [Vec::new(), Vec::new()];
    for _ in 0..turns {
        let commands = Habits::MUNDANE.for_all(&world);
        for (seat, plan) in plans.iter_mut().enumerate() {
            plan.extend(team(seat).map(|wizard| gene_for(&world, wizard, commands[wizard])));
        }
        world.play(&commands.map(Some));
    }
    plans
}

impl Bot<Bits> for Champion {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self { tracker: Tracker::new(options, opening), legacies: Default::default(), found: Default::default() }
    }

    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe_closely(observation);
        self.legacies = std::mem::take(&mut self.found);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { mut random, level, thinking }: Effort) -> Answer {
        let mut allowance = Allowance::new(tuning.budget, level);
        let (root, seat, genetics) = (&Root::new(self.tracker.world()), self.tracker.seat(), &tuning.genetics);
        let by_rules = plans_by_rules(root.world, tuning.depth);
        let seeds = [0, 1].map(|seat| self.seeds(seat, &by_rules[seat]));
        let judge = |seat: usize, reply: &[Gene]| {
            let trusted = reply[..reply.len().min(2 * tuning.trust)].to_vec();
            Judge { root, seat, reply: Gene::batch(&[trusted]), tuning, level }
        };

        let predicted = (tuning.opponent_share > 0.0).then(|| {
            let (problem, seeds) = (&judge(1 - seat, &[]), &seeds[1 - seat]);
            Evolution { genetics, problem, seeds, until: tuning.opponent_share }.run(
                &mut allowance,
                &mut random,
                |_, _| {},
            )
        });
        let (reply, predictions) = predicted.map_or((Vec::new(), 0), |winner| (winner.plan, winner.new_plans));
        let (problem, mut reporter) = (&judge(seat, &reply), Reporter::of(Method::Genetic, thinking.as_deref()));
        let winner = Evolution { genetics, problem, seeds: &seeds[seat], until: 1.0 }.run(
            &mut allowance,
            &mut random,
            |population, brood| Reporter::show(&mut reporter, &(population, brood)),
        );

        if let Some(thinking) = thinking {
            thinking.plans = allowance.plans();
            thinking.simulated_turns = (winner.new_plans + predictions) * problem.turns();
            problem.conclude(reporter, &winner.plan, thinking);
        }
        let answer = Answer(commands_for(&root.world, seat, &winner.plan));
        (self.found[seat], self.found[1 - seat]) = (winner.plan, reply);
        answer
    }

    fn played(&mut self, answer: &Answer) {
        self.tracker.played(answer);
    }
}
