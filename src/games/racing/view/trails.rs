//! Where the pods have been.

use super::frame::Frame;
use super::moment::{Moment, MEMORY};
use crate::game::scene::{Figure, Layer, Scene};
use crate::math::Vec2;

/// A trail is this many faint ribbons, each longer than the last. Together they fade with no seam.
const RIBBONS: usize = 5;
const RIBBON_OPACITY: f64 = 0.14;
/// Half a trail's width at the pod.
const HALF_WIDTH: f64 = 95.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for pod in moment.pods() {
        let path = path(moment, pod);
        for ribbon in 1..=RIBBONS {
            let outline = outline(&path, (MEMORY * ribbon) as f64 / RIBBONS as f64);
            scene.add(Layer::Trails, moment.ink(pod), RIBBON_OPACITY, Figure::Polygons(vec![outline]));
        }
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

/// A ribbon along a path, which narrows to nothing at an age of `turns`.
fn outline(path: &[(f64, Vec2)], turns: f64) -> Vec<Vec2> {
    let (mut right, mut left) = (Vec::new(), Vec::new());
    for (&(young, from), &(old, to)) in path.iter().zip(&path[1..]) {
        if young >= turns || old <= young || from == to {
            continue;
        }
        let end = old.min(turns);
        for (age, origin) in [(young, from), (end, from.lerp(to, (end - young) / (old - young)))] {
            let frame = Frame { origin, forward: (to - from).unit() * (HALF_WIDTH * (1.0 - age / turns).sqrt()) };
            right.push(frame.point(0.0, 1.0));
            left.push(frame.point(0.0, -1.0));
        }
    }
    right.extend(left.into_iter().rev());
    right
}
