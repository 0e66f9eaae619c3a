//! The genetic algorithm of Magus's write-up, sixteen children at a time.

mod brood;
mod population;
mod record;
mod settings;

pub use brood::{Brood, Lineage};
pub use population::Population;
pub use record::{Census, GeneRecord, Generation, Origin, PlanRecord};
pub use settings::{Genetics, Replacement, Selection};

use super::{Allowance, Gene};
use crate::math::Random;
use crate::math::lanes::{BATCH, Row};

/// What is being searched for.
pub trait Problem {
    /// How many genes a plan has.
    fn genes(&self) -> usize;

    /// The chance that a mutated gene takes each special action.
    fn action_chances(&self) -> [f64; Gene::ACTIONS];

    /// How many times each plan is played out. The budget pays for each.
    fn trials(&self) -> usize {
        1
    }

    /// Scores a batch of plans, given as one row of words for each gene. Higher is better, and no score may be NaN.
    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>);
}

/// The best plan that a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Winner {
    /// Its genes.
    pub plan: Vec<Gene>,
    /// Its score.
    pub score: f32,
    /// How many of the plans scored were no mere copy of their parent.
    pub new_plans: usize,
}

/// One run of the algorithm.
pub struct Evolution<'a, P> {
    /// How it breeds.
    pub genetics: &'a Genetics,
    /// What it searches for.
    pub problem: &'a P,
    /// Plans for the first population. Random ones make up the rest.
    pub seeds: &'a [Vec<Gene>],
    /// It stops once this share of the allowance is gone, but always scores a first population.
    pub until: f64,
}

impl<P: Problem> Evolution<'_, P> {
    /// Evolves. `watch` sees each batch once it is scored, with the population that it was bred from.
    pub fn run(
        &self,
        allowance: &mut Allowance,
        random: &mut Random,
        mut watch: impl FnMut(&Population, &Brood),
    ) -> Winner {
        let (genetics, genes) = (self.genetics, self.problem.genes());
        let mut brood = Brood::new(genes, self.problem.action_chances(), random);
        let mut population = Population::new(genetics.population, genes);
        let mut winner = Winner { plan: Vec::new(), score: f32::NEG_INFINITY, new_plans: 0 };
        let mut score = |brood: &mut Brood, parents: &Population, allowance: &mut Allowance| {
            self.problem.score(&brood.plans, &mut brood.scores);
            (0..self.problem.trials()).for_each(|_| allowance.pay_for_batch());
            watch(parents, brood);
            winner.consider(brood);
        };

        let opening = allowance.spent();
        let mut seeds = self.seeds.chunks(BATCH);
        for _ in 0..genetics.population.max(self.seeds.len()).div_ceil(BATCH) {
            brood.found(seeds.next().unwrap_or_default(), random);
            score(&mut brood, &population, allowance);
            population.admit(&brood);
        }

        let mut children = population.next_generation(genetics.elite);
        while allowance.spent() < self.until {
            let amplitude = genetics.amplitude((allowance.spent() - opening) / (self.until - opening));
            match genetics.replacement {
                Replacement::SteadyState => {
                    brood.breed(&population, genetics, amplitude, allowance.level);
                    score(&mut brood, &population, allowance);
                    population.admit(&brood);
                }
                Replacement::Generational => {
                    for _ in 0..children.capacity().div_ceil(BATCH) {
                        brood.breed(&population, genetics, amplitude, allowance.level);
                        score(&mut brood, &population, allowance);
                        children.admit(&brood);
                    }
                    population.give_way_to(&mut children);
                }
            }
        }
        winner
    }
}

impl Winner {
    fn consider(&mut self, brood: &Brood) {
        self.new_plans += brood.new_plans();
        for slot in brood.slots_above(self.score) {
            if brood.scores.0[slot] > self.score {
                self.score = brood.scores.0[slot];
                self.plan.clear();
                self.plan.extend(brood.plan(slot));
            }
        }
    }
}
