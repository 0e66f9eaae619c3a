//! Trigonometry with the same bits on every target.
//!
//! `libm` descends from fdlibm, as CodinGame's does. The standard library's `atan2` gets one heading in six wrong in
//! the last bit, which is close enough for a bundled bot but not for a referee.

#[cfg(feature = "full")]
pub use libm::{atan2, cos, sin};
#[cfg(not(feature = "full"))]
pub use standard::{atan2, cos, sin};

#[cfg(not(feature = "full"))]
#[allow(clippy::disallowed_methods, missing_docs)]
mod standard {
    pub fn atan2(y: f64, x: f64) -> f64 {
        y.atan2(x)
    }

    pub fn cos(radians: f64) -> f64 {
        radians.cos()
    }

    pub fn sin(radians: f64) -> f64 {
        radians.sin()
    }
}

/// The signed rotation, in radians within half a circle, that turns `from` into `to`.
pub fn shortest_turn(from: f64, to: f64) -> f64 {
    use std::f64::consts::TAU;
    // `%` is a slow call, and most angles are within a circle already.
    let fold = |angle: f64| if angle.abs() < TAU { angle } else { angle % TAU };
    let difference = fold(to - from);
    fold(2.0 * difference) - difference
}
