//! One chain, for a game that makes its own changes and scores one plan at a time.

use super::metropolis;
use crate::math::Random;
use crate::math::lanes::BATCH;
use crate::search::genetic::{Census, Generation, Lineage, PlanRecord, Winner};
use crate::search::{Allowance, Gene, Step};

/// A chain that is offered plans, and moves to some of them. The budget and the watcher see them in batches.
pub struct Climb<'a> {
    allowance: &'a mut Allowance,
    watch: &'a mut dyn FnMut(&dyn Step),
    /// How many times each plan is played out. The budget pays for each.
    trials: usize,
    /// The plan that the chain stands on, and its score.
    plan: Vec<Gene>,
    score: f32,
    best: Winner,
    batch: Batch,
}

/// The latest plans offered.
#[derive(Default)]
struct Batch {
    /// The best plan before these. There is none before the first batch.
    parent: Vec<Gene>,
    parent_score: f32,
    /// End to end.
    plans: Vec<Gene>,
    scores: Vec<f32>,
}

impl<'a> Climb<'a> {
    /// A chain that takes the first plan offered. `watch` sees each batch once it is full.
    pub fn new(allowance: &'a mut Allowance, trials: usize, watch: &'a mut dyn FnMut(&dyn Step)) -> Self {
        let best = Winner { plan: Vec::new(), score: f32::NEG_INFINITY, new_plans: 0 };
        Self { allowance, watch, trials, plan: Vec::new(), score: best.score, best, batch: Batch::default() }
    }

    /// The plan that it stands on.
    pub fn plan(&self) -> &[Gene] {
        &self.plan
    }

    /// How many plans it has been offered.
    pub fn tried(&self) -> usize {
        self.best.new_plans
    }

    /// The share of the allowance that is gone.
    pub fn spent(&self) -> f64 {
        self.allowance.spent()
    }

    /// Offers a plan of one gene or more, as long as the others. At a temperature of 0 only a better one is taken.
    pub fn offer(&mut self, plan: &[Gene], score: f32, temperature: f32, random: &mut Random) {
        if score > self.score || temperature > 0.0 && metropolis(self.score, score, temperature, random) {
            self.score = score;
            plan.clone_into(&mut self.plan);
        }
        if score > self.best.score {
            self.best.score = score;
            plan.clone_into(&mut self.best.plan);
        }
        self.best.new_plans += 1;
        self.batch.plans.extend_from_slice(plan);
        self.batch.scores.push(score);
        if self.batch.scores.len() == BATCH {
            self.close_batch();
        }
    }

    /// The best plan that it was offered.
    pub fn finish(mut self) -> Winner {
        if !self.batch.scores.is_empty() {
            self.close_batch();
        }
        self.best
    }

    fn close_batch(&mut self) {
        (0..self.trials).for_each(|_| self.allowance.pay_for_batch());
        (self.watch)(&self.batch);
        self.batch.parent.clone_from(&self.best.plan);
        self.batch.parent_score = self.best.score;
        self.batch.plans.clear();
        self.batch.scores.clear();
    }
}

/// The best plan so far is the parent, and the batch its children.
impl Step for Batch {
    fn generation(&self) -> Generation {
        let lineage = (!self.parent.is_empty()).then_some(Lineage { parent: 0, mate: None });
        let plans = self.plans.chunks(self.plans.len() / self.scores.len());
        let child = |(score, plan): (&f32, &[Gene])| PlanRecord::new(*score, plan, lineage, &|_| &self.parent);
        let parents = lineage.iter().map(|_| PlanRecord::orphan(self.parent_score, &self.parent)).collect();
        Generation { parents, children: self.scores.iter().zip(plans).map(child).collect() }
    }

    fn census(&self, index: usize) -> Option<Census> {
        let Generation { parents, children } = self.generation();
        let best = children.iter().chain(&parents).max_by(|a, b| a.score.total_cmp(&b.score))?;
        Some(Census::of(index, best, &children))
    }
}
