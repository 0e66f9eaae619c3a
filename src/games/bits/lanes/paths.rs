//! Reading rollouts back out of the lanes, to draw them and to check them against the referee.

use super::{Plans, Rollout, Root};
use crate::games::bits::rules::MAX_BODIES;
use crate::math::Vec2;
use crate::math::lanes::{BATCH, Kernel, Lanes, Level, Row};
use crate::physics::Body;
use crate::search::Gene;

/// By id, each body that is in play at the end of a turn.
pub type Waypoint = [Option<Body>; MAX_BODIES];

/// The end of each of so many turns under each of a seat's plans, which may be shorter, and one of its opponent's.
pub fn paths(
    root: &Root,
    seat: usize,
    plans: &[Vec<Gene>],
    reply: &[Gene],
    turns: usize,
    level: Level,
) -> Vec<Vec<Waypoint>> {
    let reply = Gene::batch(&[reply.to_vec()]);
    let mut paths = vec![vec![[None; MAX_BODIES]; turns]; plans.len()];
    for (plans, paths) in plans.chunks(BATCH).zip(paths.chunks_mut(BATCH)) {
        let mut rows: Plans = [&reply; 2];
        let own = Gene::batch(plans);
        rows[seat] = &own;
        level.run(Tracing { root, plans: rows, turns, paths });
    }
    paths
}

struct Tracing<'a> {
    root: &'a Root,
    plans: Plans<'a>,
    turns: usize,
    paths: &'a mut [Vec<Waypoint>],
}

impl Kernel for Tracing<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        for first in (0..self.paths.len()).step_by(L::WIDTH) {
            let mut rollout = Rollout::new(lanes, self.root, self.plans, first);
            for turn in 0..self.turns {
                rollout.play_turn();
                for &id in &self.root.bodies {
                    let (position, velocity) = (rollout.positions[id], rollout.velocities[id]);
                    let mut rows = [Row::default(); 5];
                    for (row, numbers) in
                        rows.iter_mut().zip([position.x, position.y, velocity.x, velocity.y, rollout.goals[id]])
                    {
                        numbers.store(row, first);
                    }
                    for (slot, path) in self.paths.iter_mut().enumerate().skip(first).take(L::WIDTH) {
                        let [x, y, vx, vy, goal] = rows.map(|row| f64::from(row.0[slot]));
                        path[turn][id] =
                            (goal == 0.0).then_some(Body { position: Vec2::new(x, y), velocity: Vec2::new(vx, vy) });
                    }
                }
            }
        }
    }
}
