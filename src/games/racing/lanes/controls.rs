//! One pod's move, unpacked.

use super::moves::STRAIGHT;
use super::{Root, BOOST, SHIELD};
use crate::games::racing::rules::MAX_ROTATION;
use crate::math::lanes::{Floats, Lanes, Mask};
use crate::search::Genes;

/// What one pod is told to do on one turn, in each lane.
#[derive(Clone, Copy)]
pub struct Controls<L: Lanes> {
    /// In radians, and no more than the rules allow.
    pub rotation: Floats<L>,
    /// A whole number.
    pub thrust: Floats<L>,
    /// Where it raises its shield.
    pub shields: Mask<L>,
    /// Where it asks for its boost.
    pub boosts: Mask<L>,
}

impl<L: Lanes> Controls<L> {
    /// What genes say.
    #[inline(always)]
    pub fn read(genes: Genes<L>, root: &Root) -> Self {
        let [rotation, thrust] = genes.dials();
        Self {
            rotation: (rotation - STRAIGHT as f32) * (MAX_ROTATION / STRAIGHT) as f32,
            thrust: (thrust * root.thrust_per_dial).trunc(),
            shields: genes.has_action(SHIELD),
            boosts: genes.has_action(BOOST),
        }
    }
}
