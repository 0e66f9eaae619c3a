//! Minimax with alpha-beta pruning and iterative deepening, between two pieces.
//!
//! Moves are simultaneous, so the search is cautious: at each decision the opponent answers knowing our move. Every
//! line lasts all the turns of a plan. With fewer decisions than turns a move is held, the later ones for longer, so
//! deepening refines lines without lengthening them.

use super::choice::{Lines, census};
use super::genetic::{Census, Generation, Problem};
use super::{Allowance, Gene, MOVES, Mover, Step};
use crate::math::lanes::BATCH;
use std::ops::Range;

/// The most decisions that each side makes in a line.
pub const MAX_DECISIONS: usize = 12;

/// For each ply, the index of a move: ours, then the reply, and so on.
type Line = [u8; 2 * MAX_DECISIONS];

/// One run of the algorithm.
pub struct Minimax<'a, P> {
    /// It scores both sides' plans, end to end.
    pub problem: &'a P,
    /// Those plans, for all the pieces that take no part.
    pub background: &'a [Gene],
    /// The piece that raises the score, and the one that lowers it.
    pub movers: [Mover; 2],
    /// It deepens no further than so many decisions.
    pub decisions: usize,
    /// It stops once this share of the allowance is gone, but always searches one decision.
    pub until: f64,
}

/// The line that both sides would play.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Both sides' plans.
    pub plan: Vec<Gene>,
    /// Its score.
    pub score: f32,
}

impl<P: Problem> Minimax<'_, P> {
    /// Searches. `watch` sees each batch of leaves once it is scored.
    pub fn run(&self, allowance: &mut Allowance, watch: &mut dyn FnMut(&dyn Step)) -> Verdict {
        let turns = self.movers[0].genes.len();
        let tree = Tree { lines: Lines::new(self.background), spans: Vec::new(), best: Vec::new() };
        let mut walk = Walk { minimax: self, allowance, watch, tree, killers: Line::default() };
        for decisions in 1..=self.decisions.min(turns).min(MAX_DECISIONS) {
            let start = |index: usize| (turns * index * (index + 1) / (decisions * (decisions + 1))).max(index);
            walk.tree.spans = (0..decisions).map(|index| start(index)..start(index + 1)).collect();
            let Some((score, line)) = walk.search(0, f32::NEG_INFINITY, f32::INFINITY) else { break };
            (0..2 * decisions).for_each(|ply| walk.play(ply, line[ply], 0..BATCH));
            walk.tree.best.insert(0, (score, Gene::unbatch(&walk.tree.lines.plans, 0)));
            walk.killers = line;
        }
        let (score, plan) = walk.tree.best.swap_remove(0);
        Verdict { plan, score }
    }
}

struct Tree {
    /// The line being searched in every slot, but for the last decision.
    lines: Lines,
    /// The turns that each decision covers.
    spans: Vec<Range<usize>>,
    /// The result of each depth so far, deepest first.
    best: Vec<(f32, Vec<Gene>)>,
}

struct Walk<'a, P> {
    minimax: &'a Minimax<'a, P>,
    allowance: &'a mut Allowance,
    watch: &'a mut dyn FnMut(&dyn Step),
    tree: Tree,
    /// For each ply, the move that was last best there. It is tried first.
    killers: Line,
}

impl<P: Problem> Walk<'_, P> {
    /// Writes a move into some slots. A special action is only taken on the first turn that the move is held.
    fn play(&mut self, ply: usize, choice: u8, slots: Range<usize>) {
        let mover = &self.minimax.movers[ply % 2];
        let mut gene = mover.moves[usize::from(choice)];
        for index in &mover.genes[self.tree.spans[ply / 2].clone()] {
            self.tree.lines.plans[*index].0[slots.clone()].fill(gene.0);
            gene = Gene::new(gene.dials(), 0);
        }
    }

    fn order(&self, ply: usize) -> [u8; MOVES] {
        let mut order = std::array::from_fn(|choice| choice as u8);
        order[..=usize::from(self.killers[ply])].rotate_right(1);
        order
    }

    /// The value of a node, or a bound on it if that is outside the window, and its best line. Nothing if time ran out.
    fn search(&mut self, ply: usize, mut alpha: f32, mut beta: f32) -> Option<(f32, Line)> {
        if ply + 2 == 2 * self.tree.spans.len() {
            return self.search_last_decision(ply, alpha, beta);
        }
        let is_own = ply.is_multiple_of(2);
        let mut best: Option<(f32, Line)> = None;
        for choice in self.order(ply) {
            self.play(ply, choice, 0..BATCH);
            // The root tries its favourite first, so whatever has been found there is sound.
            let Some((score, mut line)) = self.search(ply + 1, alpha, beta) else { return best.filter(|_| ply == 0) };
            if best.is_none_or(|(best, _)| if is_own { score > best } else { score < best }) {
                line[ply] = choice;
                best = Some((score, line));
                (alpha, beta) = if is_own { (alpha.max(score), beta) } else { (alpha, beta.min(score)) };
            }
            if alpha >= beta {
                break;
            }
        }
        self.killers[ply] = best?.1[ply];
        best
    }

    /// The last two plies together, so that their leaves fill the lanes.
    ///
    /// Each of our moves is only as good as its worst reply so far. Those that look best get their other replies first,
    /// and one that falls to a move whose replies are all known is dropped.
    fn search_last_decision(&mut self, ply: usize, mut alpha: f32, beta: f32) -> Option<(f32, Line)> {
        let replies = self.order(ply + 1);
        let mut candidates =
            self.order(ply).map(|choice| Candidate { choice, tried: 0, bound: f32::INFINITY, reply: 0 });
        let mut best = None;
        loop {
            if !self.tree.best.is_empty() && self.allowance.spent() >= self.minimax.until {
                return None;
            }
            let (mut leaves, mut filled) = ([(0, 0); BATCH], 0);
            // First every move meets the likeliest reply, and then as many moves as there is room for meet the rest.
            for limit in [1, MOVES] {
                for (index, candidate) in
                    candidates.iter_mut().enumerate().filter(|(_, candidate)| candidate.bound > alpha)
                {
                    while candidate.tried < limit && filled < BATCH {
                        leaves[filled] = (index, replies[candidate.tried]);
                        self.play(ply, candidate.choice, filled..filled + 1);
                        self.play(ply + 1, replies[candidate.tried], filled..filled + 1);
                        (candidate.tried, filled) = (candidate.tried + 1, filled + 1);
                    }
                }
            }
            let Lines { plans, scores } = &mut self.tree.lines;
            self.minimax.problem.score(plans, scores);
            self.allowance.pay_for_batch();
            for ((index, reply), score) in leaves.into_iter().zip(scores.0).take(filled) {
                if score < candidates[index].bound {
                    (candidates[index].bound, candidates[index].reply) = (score, reply);
                }
            }
            (self.watch)(&self.tree);

            candidates.sort_by(|a, b| b.bound.total_cmp(&a.bound));
            if let Some(settled) =
                candidates.iter().find(|candidate| candidate.tried == MOVES && candidate.bound > alpha)
            {
                (alpha, best) = (settled.bound, Some(*settled));
            }
            if alpha >= beta || candidates[0].bound <= alpha {
                let Candidate { choice, reply, bound, .. } = best.unwrap_or(candidates[0]);
                (self.killers[ply], self.killers[ply + 1]) = (choice, reply);
                return Some((bound, self.killers));
            }
        }
    }
}

/// One of our moves at the last decision.
#[derive(Clone, Copy)]
struct Candidate {
    choice: u8,
    /// How many replies it has met.
    tried: usize,
    /// The lowest of their scores.
    bound: f32,
    /// The reply that gave it.
    reply: u8,
}

impl Step for Tree {
    fn generation(&self) -> Generation {
        self.lines.generation(&self.best)
    }

    fn census(&self, index: usize) -> Option<Census> {
        census(index, &self.generation(), self.best.len())
    }
}
