//! The two ways of playing out a turn.

mod exact;
mod substeps;

use crate::math::Vec2;

/// The way out through each edge, in the order in which the referee tests them.
const OUTWARD: [Vec2; 4] = [Vec2::new(0.0, 1.0), Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0), Vec2::new(-1.0, 0.0)];
