//! The movement tree: full thrust in evenly spaced directions, turn after turn.

use super::planner::{Planner, aims};
use crate::games::bits::rules::{GRAB_REACH, MAX_THRUST};
use crate::games::bits::{Command, World};
use crate::math::Vec2;

/// Only so many of the best branches of a depth grow on, which bounds the memory of a huge tree.
const MAX_GROWING: usize = 512;

/// One move of the wizard.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The index of the move before it.
    pub parent: Option<usize>,
    /// Where it leads.
    pub end: Vec2,
}

/// The moves that were tried.
pub(super) struct Tree {
    pub branches: Vec<Branch>,
    /// The index of the last move of the best line.
    pub best: Option<usize>,
    /// The first move of that line.
    pub command: Command,
    pub score: f64,
}

/// The end of a line of moves.
#[derive(Clone, Copy)]
struct Tip {
    world: World,
    branch: Option<usize>,
    first: Command,
    score: f64,
    has_grabbed: bool,
}

impl Planner<'_> {
    /// Grows a wizard's tree toward a snaffle, a depth at a time and the best lines first, while the budget lasts.
    pub fn grow_tree(&mut self, wizard: usize, snaffle: usize) -> Tree {
        let root =
            Tip { world: *self.world, branch: None, first: self.commands[wizard], score: 0.0, has_grabbed: false };
        let (mut tips, mut branches, mut weight) = (vec![root], Vec::new(), 1.0);
        for (depth, count) in self.tuning.branching.counts().enumerate() {
            let mut grown = Vec::new();
            for tip in &tips {
                if depth > 0 && self.is_spent() {
                    break;
                }
                let mut commands = self.expected(&tip.world, depth);
                // A wizard with a snaffle in its hands has one thing to do, and the rules do it.
                let holds = tip.world.held[wizard].is_some();
                for aim in aims(&tip.world, wizard, if holds { 1 } else { count }) {
                    if !holds {
                        commands[wizard] = Command::Move(aim, MAX_THRUST);
                    }
                    let mut next = Tip { branch: Some(branches.len()), ..*tip };
                    next.world.play(&commands.map(Some));
                    next.first = if depth == 0 { commands[wizard] } else { tip.first };
                    next.has_grabbed |= next.world.held[wizard].is_some();
                    next.score += weight * self.closeness(&next, wizard, snaffle);
                    branches.push(Branch { parent: tip.branch, end: next.world.position(wizard) });
                    grown.push(next);
                    self.pay(1);
                }
            }
            if grown.is_empty() {
                break;
            }
            let mut order: Vec<_> = grown.iter().collect();
            order.sort_by(|a, b| b.score.total_cmp(&a.score));
            tips = order.into_iter().take(MAX_GROWING).copied().collect();
            weight *= self.tuning.decay;
        }
        Tree { branches, best: tips[0].branch, command: tips[0].first, score: tips[0].score }
    }

    /// Minus the distance that will be left after one more turn's drift, or the bonus once a snaffle is caught.
    fn closeness(&self, tip: &Tip, wizard: usize, snaffle: usize) -> f64 {
        let [own, other] = [wizard, snaffle].map(|id| tip.world.position(id) + tip.world.bodies[id].velocity);
        if tip.has_grabbed { self.tuning.branching.grab_bonus } else { -(own.distance(other) - GRAB_REACH).max(0.0) }
    }
}
