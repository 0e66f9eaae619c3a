//! Where the pods have been.

use super::moment::{MEMORY, Moment};
use crate::game::drawing;
use crate::game::scene::Scene;
use crate::math::Vec2;

/// Half a trail's width at the pod.
const HALF_WIDTH: f64 = 95.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for pod in moment.pods() {
        drawing::trail(scene, moment.ink(pod), &path(moment, pod), MEMORY as f64, HALF_WIDTH);
    }
}

/// The corners of a pod's true path from the present backward, each with its age in turns. It ends
/// where the pod was put down by hand.
fn path(moment: &Moment, pod: usize) -> Vec<(f64, Vec2)> {
    let last_move = moment.turns.iter().position(|turn| turn.was_moved(pod) && turn.start() + 1.0 <= moment.time());
    let aged = moment.turns[..last_move.unwrap_or(moment.turns.len())].iter().rev().flat_map(|turn| {
        turn.corners(pod).map(move |(fraction, point)| (moment.time() - turn.start() - fraction, point))
    });
    let mut path: Vec<_> = aged.filter(|(age, _)| *age > 0.0).chain([(0.0, moment.position(pod))]).collect();
    path.reverse();
    path
}
