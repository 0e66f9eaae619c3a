//! Contact times in SIMD lanes.

use crate::math::lanes::{Floats, Lanes, Mask, Points};

/// Keeps divisions by a speed or a distance finite when it is zero.
pub const TINY: f32 = 1e-6;

/// One circle as another sees it, in each lane.
#[derive(Clone, Copy)]
pub struct Approach<L: Lanes> {
    /// The squared distance less the squared reach: negative where they overlap.
    pub gap: Floats<L>,
    along: Floats<L>,
    drift: Points<L>,
}

impl<L: Lanes> Approach<L> {
    /// From their relative position and velocity, and the squared distance at which they touch.
    #[inline(always)]
    pub fn new(offset: Points<L>, drift: Points<L>, reach_squared: f32) -> Self {
        Self { gap: offset.dot(offset) - reach_squared, along: offset.dot(drift), drift }
    }

    /// Negative or zero if they may touch within a turn. The squared distance never falls faster than it does now,
    /// which rules most pairs out with no square root.
    #[inline(always)]
    pub fn least_gap(self) -> Floats<L> {
        self.gap.min(self.gap + self.along + self.along)
    }

    /// Where they may touch within a turn and their paths do meet, and in how many turns.
    #[inline(always)]
    pub fn contact(self, lanes: L) -> (Mask<L>, Floats<L>) {
        let (Self { gap, along, drift }, zero) = (self, Floats::splat(lanes, 0.0));
        let discriminant = along * along - drift.dot(drift) * gap;
        // This form of the smaller root loses no digits, and gives 0 for circles that overlap.
        let delay = gap.max(0.0) / (discriminant.max(0.0).sqrt() - along).max(TINY);
        (self.least_gap().at_most(zero) & zero.at_most(discriminant), delay)
    }
}
