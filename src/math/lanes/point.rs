//! A point in each lane.

use super::{Floats, Lanes, Mask};
use std::ops::{Add, Mul, Sub};

/// A point or a displacement in each lane.
#[derive(Clone, Copy)]
pub struct Points<L: Lanes> {
    /// Grows to the right.
    pub x: Floats<L>,
    /// Grows down the screen.
    pub y: Floats<L>,
}

impl<L: Lanes> Points<L> {
    /// The same point in every lane.
    #[inline(always)]
    pub fn splat(lanes: L, [x, y]: [f32; 2]) -> Self {
        Self { x: Floats::splat(lanes, x), y: Floats::splat(lanes, y) }
    }

    /// Takes each lane from one of two.
    #[inline(always)]
    pub fn select(mask: Mask<L>, if_true: Self, if_false: Self) -> Self {
        Self { x: mask.select(if_true.x, if_false.x), y: mask.select(if_true.y, if_false.y) }
    }

    /// The scalar product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> Floats<L> {
        self.x * other.x + self.y * other.y
    }

    /// The Euclidean length.
    #[inline(always)]
    pub fn length(self) -> Floats<L> {
        self.dot(self).sqrt()
    }

    /// Whole coordinates, toward zero.
    #[inline(always)]
    pub fn trunc(self) -> Self {
        Self { x: self.x.trunc(), y: self.y.trunc() }
    }

    /// Turned by a small angle. Up to a third of a radian, the short series are good to about one part in a million.
    #[inline(always)]
    pub fn rotate_slightly(self, radians: Floats<L>) -> Self {
        let square = radians * radians;
        let cos = (square * (1.0 / 24.0) - 0.5) * square + 1.0;
        let sin = ((square * (1.0 / 120.0) - 1.0 / 6.0) * square + 1.0) * radians;
        Self { x: self.x * cos - self.y * sin, y: self.x * sin + self.y * cos }
    }
}

impl<L: Lanes> Add for Points<L> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<L: Lanes> Sub for Points<L> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<L: Lanes, Factor: Copy> Mul<Factor> for Points<L>
where
    Floats<L>: Mul<Factor, Output = Floats<L>>,
{
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Factor) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
