//! MSmits's Smitsimax: a search tree for each piece of both sides, grown together.
//!
//! Each tree picks its piece's moves without seeing the others'. The moves are played together, and each tree learns
//! from its own piece's score. So the opponent needs no model: its trees find its best play.

use super::choice::{Lines, census};
use super::genetic::{Census, Generation};
use super::{Allowance, Gene, MOVES, Mover, Step};
use crate::math::lanes::{BATCH, Row};
use crate::math::{Random, rough_ln};
use crate::params::params;

params! {
    /// How the trees choose which moves to try.
    pub struct Curiosity in "Trees" {
        /// How much a move that was seldom tried is favoured. At 0 each tree sticks to its first good idea.
        exploration: f64 = 0.2, "Exploration".slider(0, 1).limits(0, 100).featured();
        /// A node picks its moves at random on so many visits, before it goes by their scores.
        random_visits: usize = 10, "Random visits".slider(0, 100).limits(0, 1_000_000).unit("visits");
    }
}

/// A tree stops growing at this many nodes, which is 4 MB.
const MAX_NODES: usize = 1 << 15;
/// The root's index, which no branch can lead to.
const NO_NODE: u32 = 0;
/// A node's moves, and a spare to fill the processor's vectors.
const BRANCHES: usize = MOVES.next_power_of_two();

/// A position in one piece's tree: what is known of each move from there.
#[derive(Clone, Default)]
struct Node {
    /// With the descents that have not been scored yet, so that those of one batch spread out.
    visits: [f32; BRANCHES],
    scored: [f32; BRANCHES],
    means: [f32; BRANCHES],
    children: [u32; BRANCHES],
}

impl Node {
    /// By UCB1, with `reach` as the points that exploration is worth.
    fn choose(&self, reach: f32, random_visits: f32, random: &mut Random) -> usize {
        let visits: f32 = self.visits.iter().sum();
        if visits < random_visits {
            return random.below(MOVES);
        }
        let bonus = reach * rough_ln(visits + 1.0).sqrt();
        let promise: [f32; BRANCHES] = std::array::from_fn(|choice| {
            let promise = self.means[choice] + bonus / self.visits[choice].max(1.0).sqrt();
            let unscored = if self.visits[choice] == 0.0 { f32::MAX } else { f32::MIN };
            if self.scored[choice] == 0.0 { unscored } else { promise }
        });
        highest(&promise)
    }

    /// The most visited move, once the visits are more than chance, and until then the one with the best mean.
    fn favourite(&self) -> usize {
        const TELLING_VISITS: f32 = 100.0;
        if self.scored.iter().sum::<f32>() >= TELLING_VISITS {
            return highest(&self.scored);
        }
        highest(&std::array::from_fn(|choice| if self.scored[choice] > 0.0 { self.means[choice] } else { f32::MIN }))
    }
}

/// The first of the moves with the highest value.
fn highest(values: &[f32; BRANCHES]) -> usize {
    (1..MOVES).fold(0, |best, choice| if values[choice] > values[best] { choice } else { best })
}

struct Tree<'a> {
    mover: &'a Mover,
    nodes: Vec<Node>,
    /// The lowest and the highest score that it has seen.
    range: [f32; 2],
    /// Each branch that this batch took, as its slot, node and move.
    trail: Vec<(usize, usize, usize)>,
}

impl Tree<'_> {
    /// Writes the piece's moves into a slot. Past the edge of the tree it takes the likeliest.
    fn descend(&mut self, slot: usize, plans: &mut [Row<u32>], curiosity: &Curiosity, random: &mut Random) {
        let reach = curiosity.exploration as f32 * (self.range[1] - self.range[0]).max(0.0);
        let mut next = Some(0);
        for (turn, index) in self.mover.genes.iter().enumerate() {
            let choice = next.take().map_or(0, |at| {
                let (count, node) = (self.nodes.len(), &mut self.nodes[at]);
                let choice = node.choose(reach, curiosity.random_visits as f32, random);
                self.trail.push((slot, at, choice));
                node.visits[choice] += 1.0;
                let can_grow = node.visits[choice] > 1.0 && turn + 1 < self.mover.genes.len() && count < MAX_NODES;
                if node.children[choice] != NO_NODE {
                    next = Some(node.children[choice] as usize);
                } else if can_grow {
                    (node.children[choice], next) = (count as u32, Some(count));
                    self.nodes.push(Node::default());
                }
                choice
            });
            plans[*index].0[slot] = self.mover.moves[choice].0;
        }
    }

    fn learn(&mut self, scores: &Row<f32>) {
        for score in scores.0 {
            self.range = [self.range[0].min(score), self.range[1].max(score)];
        }
        for (slot, at, choice) in self.trail.drain(..) {
            let node = &mut self.nodes[at];
            node.scored[choice] += 1.0;
            node.means[choice] += (scores.0[slot] - node.means[choice]) / node.scored[choice];
        }
    }

    /// Writes its most visited line into a plan, and says how many turns of it the tree has.
    fn favourite(&self, plan: &mut [Gene]) -> usize {
        let (mut next, mut depth) = (Some(&self.nodes[0]), 0);
        for index in &self.mover.genes {
            let choice = next.map_or(0, Node::favourite);
            depth += usize::from(next.is_some());
            next =
                next.map(|node| node.children[choice]).filter(|at| *at != NO_NODE).map(|at| &self.nodes[at as usize]);
            plan[*index] = self.mover.moves[choice];
        }
        depth
    }
}

/// What the trees search for.
pub trait Contest {
    /// Scores a batch of both sides' plans, end to end, once for each mover. Each wants its own to be high.
    fn score(&mut self, plans: &[Row<u32>], scores: &mut [Row<f32>]);
}

/// One run of the algorithm.
pub struct Forest<'a> {
    curiosity: Curiosity,
    trees: Vec<Tree<'a>>,
    /// Their scores are the sums of those of the searching side's pieces.
    lines: Lines,
}

impl<'a> Forest<'a> {
    /// For the pieces that all the genes belong to: the searching side's, and then as many of the opponent's.
    pub fn new(movers: &'a [Mover], curiosity: Curiosity) -> Self {
        let plant =
            |mover| Tree { mover, nodes: vec![Node::default()], range: [f32::MAX, f32::MIN], trail: Vec::new() };
        let genes = movers.iter().map(|mover| mover.genes.len()).sum();
        Self { curiosity, trees: movers.iter().map(plant).collect(), lines: Lines::new(&vec![Gene(0); genes]) }
    }

    /// Searches until the allowance is gone, and returns both sides' plans. `watch` sees each batch once it is scored.
    pub fn grow(
        mut self,
        contest: &mut impl Contest,
        allowance: &mut Allowance,
        random: &mut Random,
        watch: &mut dyn FnMut(&dyn Step),
    ) -> Vec<Gene> {
        let mut scores = vec![Row::default(); self.trees.len()];
        loop {
            let Self { curiosity, trees, lines } = &mut self;
            for slot in 0..BATCH {
                trees.iter_mut().for_each(|tree| tree.descend(slot, &mut lines.plans, curiosity, random));
            }
            contest.score(&lines.plans, &mut scores);
            allowance.pay_for_batch();
            trees.iter_mut().zip(&scores).for_each(|(tree, scores)| tree.learn(scores));
            lines.scores.0 = std::array::from_fn(|slot| scores[..scores.len() / 2].iter().map(|row| row.0[slot]).sum());
            watch(&self);
            if allowance.spent() >= 1.0 {
                return self.favourite().0;
            }
        }
    }

    /// Each tree's most visited line, and how many turns the first tree's has.
    fn favourite(&self) -> (Vec<Gene>, usize) {
        let mut plan = vec![Gene(0); self.lines.plans.len()];
        let depths: Vec<usize> = self.trees.iter().map(|tree| tree.favourite(&mut plan)).collect();
        (plan, depths[0])
    }
}

impl Step for Forest<'_> {
    fn generation(&self) -> Generation {
        let roots = self.trees[..self.trees.len() / 2].iter().map(|tree| &tree.nodes[0]);
        self.lines.generation(&[(roots.map(|root| root.means[root.favourite()]).sum(), self.favourite().0)])
    }

    fn census(&self, index: usize) -> Option<Census> {
        census(index, &self.generation(), self.favourite().1)
    }
}
