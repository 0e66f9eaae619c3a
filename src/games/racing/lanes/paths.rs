//! Where the model takes the pods, turn by turn: for drawing plans, and for checking the model.

use super::{Rollout, Root};
use crate::math::Vec2;
use crate::math::lanes::{BATCH, Kernel, Lanes, Level, Row};
use crate::physics::Body;
use crate::search::Gene;

/// One pod at the end of one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Waypoint {
    /// Where it is and how it moves.
    pub body: Body,
    /// How many checkpoints it has passed since the root.
    pub gained: usize,
}

/// For each plan and each of its turns, the pods in their places. From a free root, the opponent's plan follows each.
pub fn paths(root: &Root, plans: &[Vec<Gene>], level: Level) -> Vec<Vec<[Waypoint; 4]>> {
    let mut paths = vec![vec![[Waypoint::default(); 4]; root.turns()]; plans.len()];
    for (plans, paths) in plans.chunks(BATCH).zip(paths.chunks_mut(BATCH)) {
        level.run(Tracing { root, plans: &Gene::batch(plans), paths });
    }
    paths
}

struct Tracing<'a> {
    root: &'a Root,
    plans: &'a [Row<u32>],
    paths: &'a mut [Vec<[Waypoint; 4]>],
}

impl Kernel for Tracing<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let mut rows = [Row::default(); 5];
        for first in (0..self.paths.len()).step_by(L::WIDTH) {
            let mut rollout = Rollout::new(lanes, self.root, self.plans, first);
            for turn in 0..self.root.turns() {
                rollout.play_turn(turn);
                for (place, pod) in rollout.pods.iter().enumerate() {
                    let values = [pod.position.x, pod.position.y, pod.velocity.x, pod.velocity.y, pod.gained];
                    for (values, row) in values.into_iter().zip(&mut rows) {
                        values.store(row, first);
                    }
                    for (slot, path) in self.paths.iter_mut().enumerate().skip(first).take(L::WIDTH) {
                        let [x, y, vx, vy, gained] = rows.each_ref().map(|row| f64::from(row.0[slot]));
                        let body = Body { position: Vec2::new(x, y), velocity: Vec2::new(vx, vy) };
                        path[turn][place] = Waypoint { body, gained: gained as usize };
                    }
                }
            }
        }
    }
}
