//! What the tree searches choose between.

use super::Gene;
use super::genetic::{Census, Generation, PlanRecord};
use crate::math::lanes::{BATCH, Row};

/// How many moves a piece has on each turn.
pub const MOVES: usize = 7;

/// One piece, in a plan that has the genes of both sides.
#[derive(Clone, Debug)]
pub struct Mover {
    /// For each turn, the index of its gene.
    pub genes: Vec<usize>,
    /// Its moves, the likeliest first.
    pub moves: [Gene; MOVES],
}

/// A batch of both sides' plans, end to end. The first half is the searching side's.
pub(super) struct Lines {
    pub plans: Vec<Row<u32>>,
    pub scores: Row<f32>,
}

impl Lines {
    /// One plan in every slot.
    pub fn new(plan: &[Gene]) -> Self {
        Self { plans: Gene::batch(&[plan.to_vec()]), scores: Row::default() }
    }

    /// The searching side's half of the batch, beside that of some favoured lines with their scores.
    pub fn generation(&self, favourites: &[(f32, Vec<Gene>)]) -> Generation {
        let own = |score: f32, plan: &[Gene]| PlanRecord::orphan(score, &plan[..plan.len() / 2]);
        Generation {
            parents: favourites.iter().map(|(score, plan)| own(*score, plan)).collect(),
            children: (0..BATCH).map(|slot| own(self.scores.0[slot], &Gene::unbatch(&self.plans, slot))).collect(),
        }
    }
}

/// A tree's best line, which rests on so many decisions, against the batch.
pub(super) fn census(index: usize, generation: &Generation, depth: usize) -> Option<Census> {
    Some(Census { depth, ..Census::of(index, generation.parents.first()?, &generation.children) })
}
