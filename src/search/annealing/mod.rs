//! Simulated annealing: chains that each change one gene at a time, and take a worse plan less and less often.

mod climb;

pub use climb::Climb;

use super::genetic::{Census, Generation, Lineage, PlanRecord, Problem, Winner};
use super::{Allowance, Gene, Step};
use crate::math::lanes::{BATCH, Row};
use crate::math::{Random, rough_ln};
use crate::params::params;

params! {
    /// How plans are changed, and which changes are kept.
    pub struct Cooling in "Annealing" {
        /// A change that loses this many points is kept about one time in three, at first. At 0 it only climbs.
        temperature: f64 = 100.0, "Temperature".slider(0, 2000).limits(0, 1_000_000).unit("points").featured();
        /// The same as the thinking ends. The temperature falls to it quickly at first, and then slowly.
        temperature_last: f64 = 0.0, "Temperature, last".slider(0, 2000).limits(0, 1_000_000).unit("points");
        /// How many plans are annealed side by side. They share the sixteen lanes, so fewer get more tries each.
        chains: usize = 4, "Chains".slider(1, BATCH as u32);
        /// How far a change can reach as the turn's thinking starts; 1 is the whole range.
        step_first: f64 = 1.0, "Step size, first".slider(0, 1);
        /// How far a change can reach as the thinking ends.
        step_last: f64 = 0.3, "Step size, last".slider(0, 1);
    }
}

/// One run of the algorithm.
pub struct Annealing<'a, P> {
    /// How it cools.
    pub cooling: &'a Cooling,
    /// What it searches for.
    pub problem: &'a P,
    /// Plans to start from. Random ones fill the first batch, and each chain takes the best of its slots.
    pub seeds: &'a [Vec<Gene>],
    /// It stops once this share of the allowance is gone, but always scores a first batch.
    pub until: f64,
}

/// The chains, with a proposal in each slot. Slot `n` works for chain `n % count`.
struct Chains {
    /// The score of each chain's present plan. Empty until the first batch is scored.
    standing: Vec<f32>,
    /// The plan of each slot's chain, with one gene changed.
    proposals: Vec<Row<u32>>,
    scores: Row<f32>,
    /// For each slot, which gene that is and what it was.
    changes: [(usize, u32); BATCH],
}

impl<P: Problem> Annealing<'_, P> {
    /// Anneals. `watch` sees each batch once it is scored.
    pub fn run(&self, allowance: &mut Allowance, random: &mut Random, watch: &mut dyn FnMut(&dyn Step)) -> Winner {
        let (cooling, opening) = (self.cooling, allowance.spent());
        let mut winner = Winner { plan: Vec::new(), score: f32::NEG_INFINITY, new_plans: 0 };
        let mut score = |chains: &mut Chains, new_plans: usize, allowance: &mut Allowance| {
            self.problem.score(&chains.proposals, &mut chains.scores);
            allowance.pay_for_batch();
            watch(chains);
            winner.new_plans += new_plans;
            let best = chains.best_slot(0, 1);
            if chains.scores.0[best] > winner.score {
                (winner.score, winner.plan) = (chains.scores.0[best], Gene::unbatch(&chains.proposals, best));
            }
        };

        let mut chains = Chains::new(self.seeds, self.problem.genes(), random);
        score(&mut chains, BATCH, allowance);
        chains.start(cooling.chains);
        let action_chances = self.problem.action_chances();
        while allowance.spent() < self.until {
            let left = (self.until - allowance.spent()) / (self.until - opening);
            let step = cooling.step_last + (cooling.step_first - cooling.step_last) * left;
            let new_plans = chains.propose(step, action_chances, random);
            score(&mut chains, new_plans, allowance);
            let temperature = cooling.temperature_last + (cooling.temperature - cooling.temperature_last) * left * left;
            chains.settle(temperature as f32, random);
        }
        winner
    }
}

/// Whether to go from one score to another. A loss as large as the temperature is taken about one time in three.
fn metropolis(from: f32, to: f32, temperature: f32, random: &mut Random) -> bool {
    const DRAWS: usize = 1 << 24;
    to >= from + temperature * rough_ln((random.below(DRAWS) + 1) as f32 / DRAWS as f32)
}

impl Chains {
    fn new(seeds: &[Vec<Gene>], genes: usize, random: &mut Random) -> Self {
        let mut dial = || random.below(usize::from(Gene::DIAL_MAX) + 1) as u8;
        let mut plans = seeds.to_vec();
        plans.resize_with(BATCH, || (0..genes).map(|_| Gene::new([dial(), dial()], 0)).collect());
        Self { standing: Vec::new(), proposals: Gene::batch(&plans), scores: Row::default(), changes: [(0, 0); BATCH] }
    }

    /// The first slot with the highest score, of those that work for one of `count` chains.
    fn best_slot(&self, chain: usize, count: usize) -> usize {
        let scores = &self.scores.0;
        (chain..BATCH).step_by(count).fold(chain, |best, slot| if scores[slot] > scores[best] { slot } else { best })
    }

    fn start(&mut self, count: usize) {
        let starts: Vec<usize> = (0..count).map(|chain| self.best_slot(chain, count)).collect();
        self.standing = starts.iter().map(|slot| self.scores.0[*slot]).collect();
        for row in &mut self.proposals {
            row.0 = std::array::from_fn(|slot| row.0[starts[slot % count]]);
        }
    }

    /// Changes one gene in each slot, and says how many came out different.
    fn propose(&mut self, step: f64, action_chances: [f64; Gene::ACTIONS], random: &mut Random) -> usize {
        let reach = (step * f64::from(Gene::DIAL_MAX + 1)).ceil() as i32;
        let [first_odds, second_odds] = action_chances.map(|chance| (chance * 65_536.0).ceil() as u32);
        let mut new_plans = 0;
        for (slot, change) in self.changes.iter_mut().enumerate() {
            let [a, b, c, d, e, f, g, h] = random.bits().to_le_bytes();
            let [place, action] = [[e, f], [g, h]].map(|bytes| u32::from(u16::from_le_bytes(bytes)));
            let index = (place as usize * self.proposals.len()) >> 16;
            let word = &mut self.proposals[index].0[slot];
            // One draw up and one down make a step that is exactly symmetric, and more often small than large.
            let shift = |dial: u8, up: u8, down: u8| {
                (i32::from(dial) + ((i32::from(up) * reach) >> 8) - ((i32::from(down) * reach) >> 8)).clamp(0, 255)
                    as u8
            };
            let [first, second] = Gene(*word).dials();
            let action = if action < first_odds { 1 } else { 2 * u8::from(action < first_odds + second_odds) };
            let gene = Gene::new([shift(first, a, b), shift(second, c, d)], action);
            new_plans += usize::from(gene.0 != *word);
            *change = (index, std::mem::replace(word, gene.0));
        }
        new_plans
    }

    /// Has each chain take its best proposal or stay.
    fn settle(&mut self, temperature: f32, random: &mut Random) {
        let count = self.standing.len();
        for chain in 0..count {
            let best = self.best_slot(chain, count);
            let (index, score) = (self.changes[best].0, self.scores.0[best]);
            let word = self.proposals[index].0[best];
            let is_taken = metropolis(self.standing[chain], score, temperature, random);
            for slot in (chain..BATCH).step_by(count) {
                let (changed, old) = self.changes[slot];
                self.proposals[changed].0[slot] = old;
                if is_taken {
                    self.proposals[index].0[slot] = word;
                }
            }
            if is_taken {
                self.standing[chain] = score;
            }
        }
    }
}

/// The chains are the parents, and their proposals the children.
impl Step for Chains {
    fn generation(&self) -> Generation {
        let count = self.standing.len();
        let mut ranking: Vec<usize> = (0..count).collect();
        ranking.sort_by(|a, b| self.standing[*b].total_cmp(&self.standing[*a]));
        let present = |chain: usize| {
            let (mut plan, (index, old)) = (Gene::unbatch(&self.proposals, chain), self.changes[chain]);
            plan[index] = Gene(old);
            plan
        };
        let plans: Vec<Vec<Gene>> = ranking.iter().map(|chain| present(*chain)).collect();
        let parent = |(chain, plan): (&usize, &Vec<Gene>)| PlanRecord::orphan(self.standing[*chain], plan);
        let child = |slot: usize| {
            let rank = ranking.iter().position(|chain| *chain == slot % count);
            let lineage = rank.map(|parent| Lineage { parent, mate: None });
            PlanRecord::new(self.scores.0[slot], &Gene::unbatch(&self.proposals, slot), lineage, &|rank| &plans[rank])
        };
        let parents = ranking.iter().zip(&plans).map(parent).collect();
        Generation { parents, children: (0..BATCH).map(child).collect() }
    }

    fn census(&self, index: usize) -> Option<Census> {
        let parents = self.generation().parents;
        Some(Census::of(index, parents.first()?, &parents))
    }
}
