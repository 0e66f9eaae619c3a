//! Points and velocities in the plane.

use super::{round_half_up, trig};
use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

/// A point or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Vec2 {
    /// Grows to the right.
    pub x: f64,
    /// Grows down the screen.
    pub y: f64,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// From coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at an angle: 0 points east and a quarter circle points south.
    pub fn from_angle(radians: f64) -> Self {
        Self::new(trig::cos(radians), trig::sin(radians))
    }

    /// The direction, in radians from -pi to pi.
    pub fn angle(self) -> f64 {
        trig::atan2(self.y, self.x)
    }

    /// The scalar product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The length times itself, which needs no square root.
    pub fn length_squared(self) -> f64 {
        self.dot(self)
    }

    /// The Euclidean length.
    pub fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    /// The Euclidean distance to another point.
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// The same direction with length 1. The zero vector has no direction and gives east.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { Self::new(1.0, 0.0) }
    }

    /// The point that lies `fraction` of the way to `other`.
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    /// The nearest whole coordinates, halves going up.
    pub fn round(self) -> Self {
        Self::new(round_half_up(self.x), round_half_up(self.y))
    }

    /// Whole coordinates, toward zero.
    pub fn trunc(self) -> Self {
        Self::new(self.x.trunc(), self.y.trunc())
    }
}

impl From<[i32; 2]> for Vec2 {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
