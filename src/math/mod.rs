//! Vectors, trigonometry, random numbers and SIMD lanes.
//!
//! Rules and bots reach other crates only through here, so that they also build on `std` alone.

mod fingerprint;
pub mod lanes;
mod random;
pub mod trig;
mod vector;

pub use fingerprint::Fingerprint;
pub use random::Random;
pub use vector::Vec2;

/// The nearest whole number, halves going up as in Java: -2.5 gives -2, where `f64::round` gives -3.
pub fn round_half_up(value: f64) -> f64 {
    (value + 0.5).floor()
}
