//! The unit that plans are made of.

use crate::math::lanes::{Floats, Lanes, Mask, Row, Words};

/// One piece's move on one turn: two dials, such as direction and power, and perhaps a special action.
///
/// It is packed into one word, so that a lane mutates a whole move at once. The dials are bytes 0 and 2, which leaves
/// each a 16-bit half to do arithmetic in, and the action is byte 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gene(pub(super) u32);

impl Gene {
    /// Dials run from 0 to this. It is even, so that there is an exact middle.
    pub const DIAL_MAX: u8 = 200;
    /// How many special actions there can be. They are numbered from 1, and 0 is none.
    pub const ACTIONS: usize = 2;

    pub(super) const DIAL_BITS: u32 = 0x00FF_00FF;
    pub(super) const ACTION_SHIFT: u32 = 8;

    /// From dials, which are capped at [`Gene::DIAL_MAX`], and an action.
    pub fn new(dials: [u8; 2], action: u8) -> Self {
        Self(u32::from_le_bytes([dials[0].min(Self::DIAL_MAX), action, dials[1].min(Self::DIAL_MAX), 0]))
    }

    /// The two dials.
    pub fn dials(self) -> [u8; 2] {
        [self.0 as u8, (self.0 >> 16) as u8]
    }

    /// The special action, or 0.
    pub fn action(self) -> u8 {
        (self.0 >> Self::ACTION_SHIFT) as u8
    }

    /// Lays plans of one length out as a batch, with a row for each gene. Spare slots repeat them.
    pub fn batch(plans: &[Vec<Self>]) -> Vec<Row<u32>> {
        (0..plans[0].len()).map(|gene| Row(std::array::from_fn(|slot| plans[slot % plans.len()][gene].0))).collect()
    }

    /// The plan in one slot of a batch.
    pub fn unbatch(rows: &[Row<u32>], slot: usize) -> Vec<Self> {
        rows.iter().map(|row| Self(row.0[slot])).collect()
    }
}

/// A [`Gene`] in each lane.
#[derive(Clone, Copy)]
pub struct Genes<L: Lanes>(pub Words<L>);

impl<L: Lanes> Genes<L> {
    /// The two dials.
    #[inline(always)]
    pub fn dials(self) -> [Floats<L>; 2] {
        [(self.0 & 0xFF).to_floats(), (self.0 >> 16).to_floats()]
    }

    /// Where the special action is this one.
    #[inline(always)]
    pub fn has_action(self, action: u8) -> Mask<L> {
        (self.0 & (0xFF << Gene::ACTION_SHIFT)).equals(u32::from(action) << Gene::ACTION_SHIFT)
    }
}
