//! The plans that are kept as parents.

use super::Brood;
use crate::search::Gene;

#[derive(Clone, Copy, Debug)]
struct Member {
    score: f32,
    /// Where its plan starts in `genes`.
    start: usize,
}

/// Plans with their scores, best first.
#[derive(Clone, Debug)]
pub struct Population {
    capacity: usize,
    plan_length: usize,
    members: Vec<Member>,
    genes: Vec<Gene>,
}

impl Population {
    pub(super) fn new(capacity: usize, plan_length: usize) -> Self {
        Self {
            capacity,
            plan_length,
            members: Vec::with_capacity(capacity),
            genes: vec![Gene(0); capacity * plan_length],
        }
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The members' scores, best first.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = f32> + DoubleEndedIterator + '_ {
        self.members.iter().map(|member| member.score)
    }

    /// The plan of the member at a rank; 0 is the best.
    #[inline]
    pub fn plan(&self, rank: usize) -> &[Gene] {
        &self.genes[self.members[rank].start..][..self.plan_length]
    }

    /// Lets in, in slot order, each child that there is room for or that beats the worst member.
    pub(super) fn admit(&mut self, brood: &Brood) {
        for slot in brood.slots_above(self.threshold()) {
            self.insert(brood.scores.0[slot], brood.plan(slot));
        }
    }

    fn threshold(&self) -> f32 {
        self.members.get(self.capacity - 1).map_or(f32::NEG_INFINITY, |worst| worst.score)
    }

    #[inline]
    fn insert(&mut self, score: f32, plan: impl Iterator<Item = Gene>) {
        if score <= self.threshold() {
            return;
        }
        let rank = self.members.partition_point(|member| member.score > score);
        // The very same score means the same behaviour, and a population of clones cannot explore.
        if self.members.get(rank).is_some_and(|member| member.score == score) {
            return;
        }
        let is_full = self.members.len() == self.capacity;
        let start =
            if is_full { self.members.remove(self.capacity - 1).start } else { self.members.len() * self.plan_length };
        self.genes[start..].iter_mut().zip(plan).for_each(|(place, gene)| *place = gene);
        self.members.insert(rank, Member { score, start });
    }

    /// An empty population with a place for each member that is not of the elite. There is always one.
    pub(super) fn next_generation(&self, elite: usize) -> Self {
        Self::new(self.capacity.saturating_sub(elite).max(1), self.plan_length)
    }

    /// Replaces all but the elite with the next generation, which it leaves empty.
    pub(super) fn give_way_to(&mut self, children: &mut Self) {
        let elite = self.capacity - children.capacity;
        // Plans must stay packed at the front of `genes`, so the elite is moved along with the children.
        children.capacity = self.capacity;
        children.genes.resize(self.genes.len(), Gene(0));
        for (rank, score) in self.scores().enumerate().take(elite) {
            children.insert(score, self.plan(rank).iter().copied());
        }
        std::mem::swap(self, children);
        children.capacity -= elite;
        children.members.clear();
    }
}
