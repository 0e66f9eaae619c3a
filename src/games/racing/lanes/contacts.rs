//! Moving the pods through one turn, bounce by bounce.
//!
//! A lane with no contact must come out with the same bits whether or not its neighbours have one, or results would
//! depend on the width. So it sits out each event with a step of exactly zero.

use super::Rollout;
use super::outlook::{PAIRS, Tests};
use crate::games::racing::rules::{CONTACT_DISTANCE, MIN_IMPULSE};
use crate::math::lanes::{Floats, Lanes, Mask};
use crate::physics::Approach;

/// Pods that pinch each other for longer than this pass through each other for the rest of the turn.
const MAX_CONTACTS: usize = 12;
/// How far beyond touching each pod is put after a bounce. The referee's own would vanish in 32 bits.
const CLEARANCE: f32 = 0.01;

/// The earliest contact in each lane.
struct Contacts<L: Lanes> {
    /// How far off it is, or what is left of the turn.
    delay: Floats<L>,
    /// Its index in [`PAIRS`], or -1.
    pair: Floats<L>,
    /// A bit for each pair that may be some lane's.
    pairs: u8,
}

impl<L: Lanes> Rollout<'_, L> {
    #[inline(always)]
    pub(super) fn travel(&mut self, foreseen: Tests) {
        let mut left = self.splat(1.0);
        for _ in 0..MAX_CONTACTS {
            let mut first = Contacts { delay: left, pair: self.splat(-1.0), pairs: 0 };
            let tests = foreseen.and(self.unforeseen);
            self.find_contact(0, tests, &mut first);
            self.find_contact(1, tests, &mut first);
            self.find_contact(2, tests, &mut first);
            self.find_contact(3, tests, &mut first);
            self.find_contact(4, tests, &mut first);
            self.find_contact(5, tests, &mut first);
            if first.pairs == 0 {
                break;
            }
            let delay = first.delay.only(self.splat(0.0).at_most(first.pair));
            self.glide(delay);
            left = left - delay;
            while first.pairs != 0 {
                let pair = first.pairs.trailing_zeros() as usize;
                first.pairs &= first.pairs - 1;
                self.bounce(PAIRS[pair], first.pair.equals(pair as f32), self.splat(1.0) - left, tests);
            }
        }
        self.glide(left);
    }

    #[inline(always)]
    fn glide(&mut self, time: Floats<L>) {
        for pod in &mut self.pods {
            pod.position = pod.position + pod.velocity * time;
        }
    }

    #[inline(always)]
    fn find_contact(&self, pair: usize, tests: Tests, first: &mut Contacts<L>) {
        if !tests.includes(Tests::contact(pair)) {
            return;
        }
        let ([a, b], zero) = (PAIRS[pair], self.splat(0.0));
        let offset = self.pods[b].position - self.pods[a].position;
        let drift = self.pods[b].velocity - self.pods[a].velocity;
        let approach = Approach::new(offset, drift, (CONTACT_DISTANCE * CONTACT_DISTANCE) as f32);
        if !approach.least_gap().at_most(zero).any() {
            return;
        }
        let (meets, delay) = approach.contact(self.lanes);
        let is_first = meets & delay.at_most(first.delay);
        first.delay = is_first.select(delay, first.delay);
        first.pair = is_first.select(self.splat(pair as f32), first.pair);
        first.pairs |= u8::from(is_first.any()) << pair;
    }

    #[inline(always)]
    fn bounce(&mut self, [a, b]: [usize; 2], touching: Mask<L>, now: Floats<L>, tests: Tests) {
        const REACH: f32 = CONTACT_DISTANCE as f32;
        for place in [a, b] {
            if tests.includes(Tests::checkpoint(place)) {
                self.test_checkpoint(place, now, Some(touching));
            }
            self.pods[place].bounced_at = touching.select(now, self.pods[place].bounced_at);
            self.unforeseen = self.unforeseen.and(Tests::involving(place));
        }
        // Pods never overlap by much more than rounding, so first-order terms spare a square root and a division.
        let offset = self.pods[b].position - self.pods[a].position;
        let overlap = (offset.dot(offset) * (-0.5 / REACH) + 0.5 * REACH).max(0.0);
        let normal = offset * (overlap * (1.0 / (REACH * REACH)) + 1.0 / REACH);
        let inverse_masses = [self.pods[a].inverse_mass, self.pods[b].inverse_mass];
        let reduced_mass = self.splat(1.0) / (inverse_masses[0] + inverse_masses[1]);
        let half = normal.dot(self.pods[a].velocity - self.pods[b].velocity) * reduced_mass;
        let impulse = normal * (half + half.max(MIN_IMPULSE as f32)).only(touching);
        let push = normal * (overlap * 0.5 + CLEARANCE).only(touching);
        self.pods[a].velocity = self.pods[a].velocity - impulse * inverse_masses[0];
        self.pods[b].velocity = self.pods[b].velocity + impulse * inverse_masses[1];
        self.pods[a].position = self.pods[a].position - push;
        self.pods[b].position = self.pods[b].position + push;
    }
}
