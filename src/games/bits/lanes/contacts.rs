//! Moving the bodies through one turn, contact by contact.
//!
//! Every pair is tested once. After that only those are tested again that were near in some lane, or of which a body
//! has bounced. A lane with no contact sits out its neighbours' with a step of exactly zero, so the width of the lanes
//! changes nothing.

use super::Rollout;
use super::root::{Meeting, Pair};
use crate::games::bits::Kind;
use crate::games::bits::rules::*;
use crate::math::lanes::{Floats, Lanes, Mask, Points};
use crate::physics::{Approach, TINY};

/// Bodies that pinch each other for longer than this pass through each other for the rest of the turn.
const MAX_CONTACTS: usize = 24;
/// How far beyond touching each body is put after a bounce. The referee's own would vanish in 32 bits.
const CLEARANCE: f32 = 0.01;
/// In squared units: more than rounding can change a gap by within a turn.
const GAP_SLACK: f32 = 1000.0;
/// In squared units: snaffles that overlap by more than rounding to whole numbers can explain are tangled.
const TANGLED_GAP: f32 = -900.0;

const CENTRE: [f32; 2] = [FIELD.x as f32 / 2.0, FIELD.y as f32 / 2.0];
/// From the centre line to a pole.
const HALF_MOUTH: f32 = (MOUTH[1] - MOUTH[0]) as f32 / 2.0;

// Added to a pair's index, to say which part of the boundary a body meets.
const SIDE: f32 = 0.0;
const EDGE: f32 = 0.25;
const POLE: f32 = 0.5;

/// The earliest contact in each lane.
struct Earliest<L: Lanes> {
    /// How far off it is, or what is left of the turn.
    delay: Floats<L>,
    /// The index of its pair, or -1.
    pair: Floats<L>,
    /// A bit for each pair that may be some lane's.
    pairs: u128,
}

impl<L: Lanes> Earliest<L> {
    #[inline(always)]
    fn offer(&mut self, lanes: L, (index, part): (usize, f32), happens: Mask<L>, delay: Floats<L>) {
        let is_first = happens & delay.below(self.delay);
        self.delay = is_first.select(delay, self.delay);
        self.pair = is_first.select(Floats::splat(lanes, index as f32 + part), self.pair);
        self.pairs |= u128::from(is_first.any()) << index;
    }
}

/// Takes the lowest bit out of a set.
#[inline(always)]
fn pop(bits: &mut u128) -> Option<usize> {
    let lowest = (*bits != 0).then_some(bits.trailing_zeros() as usize);
    *bits &= bits.wrapping_sub(1);
    lowest
}

impl<L: Lanes> Rollout<'_, L> {
    #[inline(always)]
    pub(super) fn travel(&mut self) {
        let (root, mut left) = (self.root, self.splat(1.0));
        let mut suspects: u128 = (1 << root.pairs.len()) - 1;
        for _ in 0..MAX_CONTACTS {
            let mut first = Earliest { delay: left, pair: self.splat(-1.0), pairs: 0 };
            let mut untested = std::mem::take(&mut suspects);
            while let Some(index) = pop(&mut untested) {
                let is_near = match root.pairs[index].meeting {
                    Meeting::Boundary => self.find_boundary(index, &mut first),
                    _ => self.find_contact(index, &mut first),
                };
                if is_near {
                    suspects |= 1 << index;
                }
            }
            if first.pairs == 0 {
                break;
            }
            let delay = first.delay.only(self.splat(0.0).at_most(first.pair));
            self.glide(delay);
            left = left - delay;
            while let Some(index) = pop(&mut first.pairs) {
                let (pair, part) = (&root.pairs[index], first.pair - index as f32);
                if !first.pair.trunc().equals(index as f32).any() {
                    continue;
                }
                match pair.meeting {
                    Meeting::Grab => self.grab(pair.ids, part.equals(0.0)),
                    Meeting::Boundary => self.rebound(pair, part),
                    Meeting::Bounce | Meeting::Clink => self.bounce(pair, part.equals(0.0)),
                }
                if pair.meeting != Meeting::Grab {
                    suspects |= root.pairs_of[pair.ids[0]] | root.pairs_of[pair.ids[1]];
                }
            }
        }
        self.glide(left);
    }

    #[inline(always)]
    fn glide(&mut self, time: Floats<L>) {
        for &id in &self.root.bodies {
            self.positions[id] = self.positions[id] + self.velocities[id] * time;
        }
    }

    /// Offers the contact of two bodies, and says whether they are near in some lane.
    #[inline(always)]
    fn find_contact(&self, index: usize, first: &mut Earliest<L>) -> bool {
        let Pair { ids: [a, b], meeting, reach, .. } = self.root.pairs[index];
        let (offset, drift) = (self.positions[b] - self.positions[a], self.velocities[b] - self.velocities[a]);
        let approach = Approach::new(offset, drift, reach * reach);
        let is_near = approach.least_gap().below(self.splat(GAP_SLACK));
        if !is_near.any() {
            return false;
        }
        let can_meet = self.solid[b] & if meeting == Meeting::Grab { self.grasping[a] } else { self.solid[a] };
        if !(is_near & can_meet).any() {
            return false;
        }
        let (mut meets, delay) = approach.contact(self.lanes);
        if meeting == Meeting::Clink {
            meets = meets & self.splat(TANGLED_GAP).below(approach.gap);
        }
        first.offer(self.lanes, (index, 0.0), meets & can_meet, delay);
        true
    }

    /// Offers a body's contacts with the walls and the nearest pole, and says whether it is near any in some lane.
    #[inline(always)]
    fn find_boundary(&self, index: usize, first: &mut Earliest<L>) -> bool {
        let Pair { ids: [id, _], reach: radius, .. } = self.root.pairs[index];
        let (from, velocity) = (self.positions[id] - Points::splat(self.lanes, CENTRE), self.velocities[id]);
        let (to, solid) = (from + velocity, self.solid[id]);
        let (limits, pole_reach) = ([CENTRE[0] - radius, CENTRE[1] - radius], radius + POLE_RADIUS as f32);

        let is_by_edge = self.is_beyond(to.y, limits[1] - 1.0) | self.is_beyond(from.y, limits[1] - 1.0);
        let is_by_edge = (is_by_edge & solid).any();
        if is_by_edge {
            let (heads_out, delay) = self.reach_limit(from.y, velocity.y, limits[1]);
            first.offer(self.lanes, (index, EDGE), heads_out & solid, delay);
        }
        let clear = CENTRE[0] - pole_reach - 1.0;
        let is_by_end = ((self.is_beyond(to.x, clear) | self.is_beyond(from.x, clear)) & solid).any();
        if is_by_end {
            let (mut heads_out, delay) = self.reach_limit(from.x, velocity.x, limits[0]);
            if self.root.world.kind(id) == Kind::Snaffle {
                let misses_goal = self.is_beyond(from.y + velocity.y * delay, HALF_MOUTH);
                heads_out = heads_out & misses_goal & !self.is_beyond(from.x, CENTRE[0]);
            }
            first.offer(self.lanes, (index, SIDE), heads_out & solid, delay);
            let approach = Approach::new(self.offset_from_pole(id, 0.5), velocity, pole_reach * pole_reach);
            let (meets, delay) = approach.contact(self.lanes);
            first.offer(self.lanes, (index, POLE), meets & solid, delay);
        }
        is_by_edge || is_by_end
    }

    /// Where a coordinate, counted from the centre, is beyond a limit on either side.
    #[inline(always)]
    fn is_beyond(&self, at: Floats<L>, limit: f32) -> Mask<L> {
        self.splat(limit * limit).below(at * at)
    }

    /// A limit on the side of zero that a number is on.
    #[inline(always)]
    fn on_side_of(&self, number: Floats<L>, limit: f32) -> Floats<L> {
        number.below(self.splat(0.0)).select(self.splat(-limit), self.splat(limit))
    }

    /// Where a coordinate changes at all, and when it reaches the limit that it is heading for.
    #[inline(always)]
    fn reach_limit(&self, at: Floats<L>, speed: Floats<L>, limit: f32) -> (Mask<L>, Floats<L>) {
        let moves = !speed.equals(0.0);
        (moves, ((self.on_side_of(speed, limit) - at) / speed).only(moves).max(0.0))
    }

    /// To a body from the pole that will be nearest to it after so many turns.
    #[inline(always)]
    fn offset_from_pole(&self, id: usize, turns: f32) -> Points<L> {
        let from = self.positions[id] - Points::splat(self.lanes, CENTRE);
        let later = from + self.velocities[id] * turns;
        from - Points { x: self.on_side_of(later.x, CENTRE[0]), y: self.on_side_of(later.y, HALF_MOUTH) }
    }

    #[inline(always)]
    fn grab(&mut self, [wizard, snaffle]: [usize; 2], grabs: Mask<L>) {
        self.held[wizard] = grabs.select(self.splat(snaffle as f32), self.held[wizard]);
        self.grasping[wizard] = self.grasping[wizard] & !grabs;
        self.solid[snaffle] = self.solid[snaffle] & !grabs;
    }

    #[inline(always)]
    fn rebound(&mut self, &Pair { ids: [id, _], reach: radius, inverse_masses, .. }: &Pair, part: Floats<L>) {
        let Points { x, y } = self.velocities[id];
        self.velocities[id] =
            Points { x: part.equals(SIDE).select(x * -1.0, x), y: part.equals(EDGE).select(y * -1.0, y) };
        let touching = part.equals(POLE);
        if touching.any() {
            let (offset, reach) = (self.offset_from_pole(id, 0.0), radius + POLE_RADIUS as f32);
            let (impulse, push) = impact(offset, self.velocities[id], reach, inverse_masses[0], touching);
            self.velocities[id] = self.velocities[id] + impulse * inverse_masses[0];
            self.positions[id] = self.positions[id] + push * 2.0;
        }
    }

    #[inline(always)]
    fn bounce(&mut self, &Pair { ids: [a, b], reach, inverse_masses, .. }: &Pair, touching: Mask<L>) {
        let (offset, drift) = (self.positions[b] - self.positions[a], self.velocities[b] - self.velocities[a]);
        let (impulse, push) = impact(offset, drift, reach, inverse_masses[0] + inverse_masses[1], touching);
        self.velocities[a] = self.velocities[a] - impulse * inverse_masses[0];
        self.velocities[b] = self.velocities[b] + impulse * inverse_masses[1];
        self.positions[a] = self.positions[a] - push;
        self.positions[b] = self.positions[b] + push;
        if let Some(bludger) = b.checked_sub(self.root.world.bludgers().start).filter(|_| a < WIZARDS) {
            self.victims[bludger] = touching.select(self.splat(a as f32), self.victims[bludger]);
        }
    }
}

/// The impulse on a body that has this position and velocity relative to another, and half the step that parts them.
#[inline(always)]
fn impact<L: Lanes>(
    offset: Points<L>,
    drift: Points<L>,
    reach: f32,
    inverse_mass_sum: f32,
    touching: Mask<L>,
) -> (Points<L>, Points<L>) {
    let distance = offset.length().max(TINY);
    let normal = Points { x: offset.x / distance, y: offset.y / distance };
    let half = normal.dot(drift) * (-1.0 / inverse_mass_sum);
    let push = ((distance - reach) * -0.5).max(0.0) + CLEARANCE;
    (normal * (half + half.max(MIN_IMPULSE as f32)).only(touching), normal * push.only(touching))
}
