//! Shapes that are described once and then placed anywhere.

use crate::math::Vec2;
use std::f64::consts::TAU;

/// A place, a direction and a size.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Vec2,
    /// One unit ahead.
    pub forward: Vec2,
}

impl Frame {
    /// The point so many units ahead and to the right.
    pub fn point(self, ahead: f64, aside: f64) -> Vec2 {
        self.origin + self.forward * ahead + Vec2::new(-self.forward.y, self.forward.x) * aside
    }

    pub fn points(self, points: &[[f64; 2]]) -> Vec<Vec2> {
        points.iter().map(|&[ahead, aside]| self.point(ahead, aside)).collect()
    }

    /// An open arrowhead with its tip on the origin.
    pub fn chevron(self) -> Vec<Vec2> {
        self.points(&[[-1.0, -0.9], [0.0, 0.0], [-1.0, 0.9]])
    }
}

/// Part of a circle in straight steps. `start` and `sweep` are shares of the circle, clockwise from east.
pub(super) fn arc(centre: Vec2, radius: f64, start: f64, sweep: f64, steps: u32) -> Vec<Vec2> {
    let angle = |step: u32| (start + sweep * f64::from(step) / f64::from(steps)) * TAU;
    (0..=steps).map(|step| centre + Vec2::from_angle(angle(step)) * radius).collect()
}
