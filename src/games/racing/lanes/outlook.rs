//! Which tests can be skipped, because no plan brings the pods near enough.
//!
//! Until it bounces, a pod stays within a circle that grows turn by turn. Leaving out a test whose answer is known
//! changes no result, and spares about two thirds of them.

use super::Push;
use super::moves::heading;
use super::root::widen;
use crate::games::racing::rules::*;
use crate::games::racing::{Pod, World};
use crate::math::{Vec2, trig};
use crate::physics::{self, Body};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

/// Each two places, in the order in which the referee looks at them.
pub(super) const PAIRS: [[usize; 2]; 6] = [[3, 2], [3, 1], [3, 0], [2, 1], [2, 0], [1, 0]];

/// A set of tests: a bit for the contact of each of [`PAIRS`], then one for each place's checkpoint.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tests(u16);

impl Tests {
    #[inline(always)]
    pub fn contact(pair: usize) -> Self {
        Self(1 << pair)
    }

    #[inline(always)]
    pub fn checkpoint(place: usize) -> Self {
        Self(1 << (PAIRS.len() + place))
    }

    /// All that involve a place.
    #[inline(always)]
    pub fn involving(place: usize) -> Self {
        Self([0b110100, 0b101010, 0b011001, 0b000111][place]).and(Self::checkpoint(place))
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn includes(self, test: Self) -> bool {
        self.0 & test.0 != 0
    }
}

/// Every state that a pod can be in, if it has not bounced: a middle one, and how far the others stray from it.
#[derive(Clone, Copy, Default)]
struct Envelope {
    middle: Body,
    position_error: f64,
    velocity_error: f64,
}

impl Envelope {
    /// Adds a thrust that lies within a circle.
    fn push(&mut self, centre: Vec2, radius: f64) {
        /// Covers the truncation of the velocity, and the model's 32 bits.
        const ROUNDING: f64 = 2.0;
        self.middle.velocity += centre;
        self.velocity_error += radius + ROUNDING;
        self.position_error += self.velocity_error;
    }

    /// Whether the two may come within `reach` during this turn.
    fn may_reach(&self, other: &Self, reach: f64) -> bool {
        let reach = reach + self.position_error + other.position_error;
        physics::contact_time(self.middle, other.middle, reach).is_some_and(|time| time <= 1.0)
    }

    fn end_turn(&mut self) {
        self.middle.position += self.middle.velocity;
        self.middle.velocity = self.middle.velocity * FRICTION;
        self.velocity_error *= FRICTION;
    }
}

/// The smallest circle round all that a pod's engine can add on a turn, by which it may have rotated so far.
fn thrust_circle(world: &World, pod: &Pod, turn: usize) -> (Vec2, f64) {
    let (thrust, spread) = (f64::from(world.league.max_thrust()), (MAX_ROTATION * (turn + 1) as f64).min(FRAC_PI_2));
    let [forward, radius] =
        if spread < FRAC_PI_4 { [0.5 / trig::cos(spread); 2] } else { [trig::cos(spread), trig::sin(spread)] };
    // A boost carries furthest if it comes at once, so allowing for it then allows for it on any turn. The velocity
    // of a later one would be greater, but only sums of velocities are used.
    let boost = if turn == 0 && !pod.boost_spent { BOOST_THRUST - thrust } else { 0.0 };
    (Vec2::from_angle(heading(world, pod)) * (forward * thrust), radius * thrust + boost)
}

/// For each turn of a plan, the tests that some plan may need even though no pod has bounced.
pub(super) fn tests_by_turn(
    world: &World,
    pods: [Option<&Pod>; 4],
    turns: usize,
    forecast: &[[Push; 2]],
) -> Vec<Tests> {
    let at_rest = |position| Envelope { middle: Body { position, velocity: Vec2::ZERO }, ..Envelope::default() };
    let mut envelopes = pods.map(|pod| pod.map(|pod| (pod, Envelope { middle: pod.body, ..Envelope::default() })));
    let tests_on = |turn: usize| {
        let mut tests = Tests::default();
        for (place, entry) in envelopes.iter_mut().enumerate() {
            let Some((pod, envelope)) = entry else { continue };
            let (centre, radius) = match place.checked_sub(2).zip(forecast.get(turn)) {
                Some((opponent, pushes)) => (widen(pushes[opponent].acceleration), 0.0),
                None => thrust_circle(world, pod, turn),
            };
            envelope.push(centre, radius);
            if envelope.may_reach(&at_rest(world.track.next(pod.passed)), CHECKPOINT_RADIUS) {
                tests = tests.and(Tests::checkpoint(place));
            }
        }
        for (pair, [a, b]) in PAIRS.into_iter().enumerate().filter(|_| world.league.has_collisions()) {
            if envelopes[a].zip(envelopes[b]).is_some_and(|((_, a), (_, b))| a.may_reach(&b, CONTACT_DISTANCE)) {
                tests = tests.and(Tests::contact(pair));
            }
        }
        envelopes.iter_mut().flatten().for_each(|(_, envelope)| envelope.end_turn());
        tests
    };
    (0..turns).map(tests_on).collect()
}
