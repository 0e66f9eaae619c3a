//! Turning a pod's genes into its push.

use super::moves::STRAIGHT;
use super::{BOOST, Root, SHIELD};
use crate::games::racing::rules::*;
use crate::math::lanes::{Floats, Lanes, Points};
use crate::search::Genes;

/// What only steered pods need, in each lane.
#[derive(Clone, Copy)]
pub struct Engine<L: Lanes> {
    /// The heading, as a unit vector.
    pub direction: Points<L>,
    /// The turn, counted from the root, from which it can thrust again.
    pub ready_at: Floats<L>,
    /// How many boosts it has left: 1 or 0.
    pub boosts: Floats<L>,
    pub(super) acceleration: Points<L>,
    pub(super) inverse_mass: Floats<L>,
}

impl<L: Lanes> Engine<L> {
    #[inline(always)]
    pub(super) fn new(lanes: L, root: &Root, place: usize) -> Self {
        let pod = &root.pods[place];
        Self {
            direction: Points::splat(lanes, pod.direction),
            ready_at: Floats::splat(lanes, pod.engine_off),
            boosts: Floats::splat(lanes, pod.has_boost.into()),
            acceleration: Points::splat(lanes, [0.0; 2]),
            inverse_mass: Floats::splat(lanes, 1.0),
        }
    }

    /// Does what the genes say for the turn `now`.
    #[inline(always)]
    pub(super) fn set(&mut self, lanes: L, root: &Root, genes: Genes<L>, now: Floats<L>) {
        let ([rotation, thrust], shields) = (genes.dials(), genes.has_action(SHIELD));
        let one = Floats::splat(lanes, 1.0);
        self.direction =
            self.direction.rotate_slightly((rotation - STRAIGHT as f32) * (MAX_ROTATION / STRAIGHT) as f32);
        self.ready_at = shields.select(now + f32::from(SHIELD_TURNS), self.ready_at);
        self.inverse_mass = shields.select(one * SHIELD_INVERSE_MASS as f32, one);
        let is_on = self.ready_at.at_most(now);
        let boosts = genes.has_action(BOOST) & self.boosts.equals(1.0) & is_on;
        self.boosts = self.boosts.only(!boosts);
        let thrust = boosts.select(one * BOOST_THRUST as f32, (thrust * root.thrust_per_dial).trunc());
        self.acceleration = self.direction * thrust.only(is_on);
    }
}
