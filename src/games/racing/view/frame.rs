//! Shapes that are described once and then placed anywhere.

use crate::math::Vec2;

/// A place, a direction and a size.
#[derive(Clone, Copy)]
pub(super) struct Frame {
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
