//! Shapes that are described once and then placed anywhere.

use super::scene::{Figure, Ink, Layer, Scene};
use crate::math::Vec2;
use std::f64::consts::TAU;

/// A place, a direction and a size.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The place.
    pub origin: Vec2,
    /// One unit ahead.
    pub forward: Vec2,
}

impl Frame {
    /// The point so many units ahead and to the right.
    pub fn point(self, ahead: f64, aside: f64) -> Vec2 {
        self.origin + self.forward * ahead + Vec2::new(-self.forward.y, self.forward.x) * aside
    }

    /// Several such points.
    pub fn points(self, points: &[[f64; 2]]) -> Vec<Vec2> {
        points.iter().map(|&[ahead, aside]| self.point(ahead, aside)).collect()
    }

    /// An open arrowhead with its tip on the origin.
    pub fn chevron(self) -> Vec<Vec2> {
        self.points(&[[-1.0, -0.9], [0.0, 0.0], [-1.0, 0.9]])
    }
}

/// Part of a circle in straight steps. `start` and `sweep` are shares of the circle, clockwise from east.
pub fn arc(centre: Vec2, radius: f64, start: f64, sweep: f64, steps: u32) -> Vec<Vec2> {
    let angle = |step: u32| (start + sweep * f64::from(step) / f64::from(steps)) * TAU;
    (0..=steps).map(|step| centre + Vec2::from_angle(angle(step)) * radius).collect()
}

/// A trail that fades and narrows to nothing at an age of `turns`. The path runs backward, each corner with its age.
pub fn trail(scene: &mut Scene, ink: Ink, path: &[(f64, Vec2)], turns: f64, half_width: f64) {
    /// A trail is this many faint ribbons, each longer than the last. Together they fade with no seam.
    const RIBBONS: u8 = 5;
    const RIBBON_OPACITY: f64 = 0.14;
    for ribbon in 1..=RIBBONS {
        let outline = outline(path, turns * f64::from(ribbon) / f64::from(RIBBONS), half_width);
        scene.add(Layer::Trails, ink, RIBBON_OPACITY, Figure::Polygons(vec![outline]));
    }
}

/// A ribbon along a path, which narrows to nothing at an age of `turns`.
fn outline(path: &[(f64, Vec2)], turns: f64, half_width: f64) -> Vec<Vec2> {
    let (mut right, mut left) = (Vec::new(), Vec::new());
    for (&(young, from), &(old, to)) in path.iter().zip(&path[1..]) {
        if young >= turns || old <= young || from == to {
            continue;
        }
        let end = old.min(turns);
        for (age, origin) in [(young, from), (end, from.lerp(to, (end - young) / (old - young)))] {
            let frame = Frame { origin, forward: (to - from).unit() * (half_width * (1.0 - age / turns).sqrt()) };
            right.push(frame.point(0.0, 1.0));
            left.push(frame.point(0.0, -1.0));
        }
    }
    right.extend(left.into_iter().rev());
    right
}

/// A phase from 0 to 1 that starts fast and settles.
pub fn ease_out(phase: f64) -> f64 {
    phase * (2.0 - phase)
}
