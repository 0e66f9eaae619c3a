//! Finding an entity's next contact, and the next of all.

use super::{Block, Disc, Model, NEVER, Next};
use crate::games::chips::rules::CENTRE;
use crate::math::lanes::{BATCH, Floats, Lanes, Points, Row};

/// The bits of a [`key`] that hold the slot.
const SLOT_BITS: u32 = 0xFF;
const LANE_NUMBERS: Row<f32> =
    Row([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0]);

/// The soonest of a block's times as one word, with its slot in place of the time's last bits. Times are not negative,
/// so the least such word is the soonest, and finding it takes no branch.
#[inline(always)]
fn key(times: &Row<f32>, block: usize) -> u32 {
    let mut least = u32::MAX;
    for (lane, time) in times.0.iter().enumerate() {
        least = least.min(time.to_bits() & !SLOT_BITS | lane as u32);
    }
    least | (block * BATCH) as u32
}

impl Disc {
    /// How far its centre can be from the table's along an axis.
    #[inline(always)]
    pub(super) fn leeway(&self, axis: usize) -> f32 {
        [CENTRE.x, CENTRE.y][axis] as f32 - self.radius
    }

    /// In how many turns it reaches an edge along an axis.
    #[inline(always)]
    pub fn edge_time(&self, axis: usize) -> f32 {
        let (position, velocity) = (self.position[axis], self.velocity[axis]);
        let time = (self.leeway(axis).copysign(velocity) - position) / velocity;
        // A comparison is false of 0 / 0 too.
        if time < NEVER { if time > 0.0 { time } else { 0.0 } } else { NEVER }
    }
}

impl Block {
    /// In how many turns from `now` a disc touches each of the slots from `first`, as many as there are lanes.
    #[inline(always)]
    fn contact_times<L: Lanes>(&self, lanes: L, first: usize, disc: &Disc, now: f32) -> Floats<L> {
        let [origin, velocity] = [&self.origin, &self.velocity];
        let origin = Points { x: Floats::load(lanes, &origin[0], first), y: Floats::load(lanes, &origin[1], first) };
        let velocity =
            Points { x: Floats::load(lanes, &velocity[0], first), y: Floats::load(lanes, &velocity[1], first) };
        let offset = origin + velocity * now - Points::splat(lanes, disc.position);
        let drift = velocity - Points::splat(lanes, disc.velocity);
        let (radius, zero) = (Floats::load(lanes, &self.radius, first), Floats::splat(lanes, 0.0));
        let reach = radius + disc.radius;
        let (gap, along) = (offset.dot(offset) - reach * reach, offset.dot(drift));
        let discriminant = along * along - drift.dot(drift) * gap;
        // Two that overlap meet at once, unless they are equals that have bounced. A disc is its own equal.
        let overlaps = gap.below(zero);
        let meets = along.below(zero) & zero.below(discriminant) | overlaps & !radius.equals(disc.radius);
        meets.select((gap / (discriminant.max(0.0).sqrt() - along)).only(!overlaps), Floats::splat(lanes, NEVER))
    }
}

impl Model {
    /// Finds the next contact of whatever is in a slot.
    #[inline(always)]
    pub(super) fn scan<L: Lanes>(&mut self, lanes: L, slot: usize, now: f32) {
        let (disc, ties) = (self.disc_at(slot, now), self.ties[slot]);
        let twin = if ties.twin_until > self.turn { ties.twin } else { slot as u8 };
        let (mut soonest, mut wait, mut times) = (u32::MAX, NEVER, Row([NEVER; BATCH]));
        for (index, block) in self.blocks.iter().enumerate() {
            for chunk in 0..BATCH / L::WIDTH {
                let first = chunk * L::WIDTH;
                let is_twin =
                    Floats::load(lanes, &LANE_NUMBERS, first).equals(f32::from(twin) - (index * BATCH) as f32);
                let found = block.contact_times(lanes, first, &disc, now);
                is_twin.select(Floats::splat(lanes, NEVER), found).store(&mut times, first);
            }
            let key = key(&times, index);
            let time = times.0[key as usize % BATCH];
            wait = if key < soonest { time } else { wait };
            soonest = soonest.min(key);
        }
        let other = (soonest & SLOT_BITS) as usize;
        let mut next = Next::Slot(other as u8, self.ties.get(other).map_or(0, |ties| ties.changes));
        for axis in 0..2 {
            let time = disc.edge_time(axis);
            (wait, next) = if time <= wait { (time, Next::Edge(axis as u8)) } else { (wait, next) };
        }
        self.ties[slot].next = next;
        self.blocks[slot / BATCH].due.0[slot % BATCH] = now + wait;
    }

    /// The slot whose contact comes first, and its time.
    #[inline(always)]
    pub(super) fn soonest(&self) -> (usize, f32) {
        let mut soonest = u32::MAX;
        for (index, block) in self.blocks.iter().enumerate() {
            soonest = soonest.min(key(&block.due, index));
        }
        let slot = (soonest & SLOT_BITS) as usize;
        (slot, self.blocks[slot / BATCH].due.0[slot % BATCH])
    }
}
