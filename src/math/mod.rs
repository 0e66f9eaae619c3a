//! Vectors, trigonometry, random numbers and SIMD lanes.
//!
//! Rules and bots reach other crates only through here, so that they also build on `std` alone.

mod fingerprint;
mod java_random;
pub mod lanes;
mod random;
pub mod trig;
mod vector;

pub use fingerprint::Fingerprint;
pub use java_random::JavaRandom;
pub use random::Random;
pub use vector::Vec2;

/// The nearest whole number, halves going up as in Java: -2.5 gives -2, where `f64::round` gives -3.
pub fn round_half_up(value: f64) -> f64 {
    (value + 0.5).floor()
}

/// The natural logarithm of a positive number, up to 0.06 too low, with the same bits on every target.
pub fn rough_ln(value: f32) -> f32 {
    // A float's bits are its exponent followed by a straight line between one power of two and the next.
    (value.to_bits() as i32 - 1f32.to_bits() as i32) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
