//! The terms of the score that look at the fight between a runner and the blocker in its way.

use crate::games::racing::lanes::*;
use crate::math::lanes::{Floats, Lanes, Points};
use crate::params::params;

params! {
    /// The weights of the terms that only the champion uses by default. A point is a unit of distance.
    pub struct Jostling in "What else it wants" {
        /// Points against each unit a turn of the opponent's runner's speed toward its checkpoint, in the two-pod leagues.
        opponent_momentum: f64 = 0.0, "Opponent's momentum".slider(0, 6).limits(-100, 100);
        /// Points for each turn sooner that its runner passes a checkpoint, and against the same for the opponent's.
        haste: f64 = 0.0, "Early checkpoint".slider(0, 1000).limits(-100_000, 100_000);
        /// Points against each unit between the blocker and the opponent's runner.
        blocker_near: f64 = 0.0, "Blocker near opponent".slider(0, 1).limits(-100, 100);
        /// Points for each unit by which the blocker is within 1500 of the line from that runner to its checkpoint.
        blocker_across: f64 = 0.0, "Blocker in the way".slider(0, 3).limits(-100, 100);
        /// Points against the same for the opponent's blocker.
        way_barred: f64 = 0.0, "Runner's way barred".slider(0, 3).limits(-100, 100);
    }
}

pub(super) const TERMS: usize = 5;

impl Jostling {
    /// The signed weights, given 1 or 0 for whether the team has a blocker at work, and whether the opponent has one.
    pub(super) fn weights(&self, blocking: f64, blocked: f64) -> [f64; TERMS] {
        [
            -self.opponent_momentum * blocked,
            self.haste,
            -self.blocker_near * blocking,
            self.blocker_across * blocking,
            -self.way_barred * blocked,
        ]
    }
}

/// The terms before weighting. `onward` is the unit vector from the team's runner to its checkpoint.
#[inline(always)]
pub(super) fn measure<L: Lanes>(end: &Rollout<L>, onward: Points<L>) -> [Floats<L>; TERMS] {
    let [runner, blocker, prey, rival] = &end.pods;
    let to_checkpoint = prey.checkpoint - prey.position;
    let prey_onward = to_checkpoint * (end.splat(1.0) / to_checkpoint.length().max(1.0));
    [
        prey.velocity.dot(prey_onward),
        turns_to_spare(end, runner) - turns_to_spare(end, prey),
        (blocker.position - prey.position).length(),
        barring(end, blocker, prey, prey_onward),
        barring(end, rival, runner, onward),
    ]
}

/// How long before the end of the plan a pod passed its last checkpoint, or 0 if it passed none.
#[inline(always)]
fn turns_to_spare<L: Lanes>(end: &Rollout<L>, pod: &PodLanes<L>) -> Floats<L> {
    (end.splat(end.root.turns() as f32) - pod.passed_at).only(!pod.gained.equals(0.0))
}

/// How squarely a blocker stands between a runner and its checkpoint, which lies along `onward`.
#[inline(always)]
fn barring<L: Lanes>(end: &Rollout<L>, blocker: &PodLanes<L>, runner: &PodLanes<L>, onward: Points<L>) -> Floats<L> {
    /// A blocker further than this from the line, in map units, is no obstacle. The line starts as far ahead of the
    /// runner, so that one beside it is none either.
    const REACH: f32 = 1500.0;
    let (offset, to_checkpoint) = (blocker.position - runner.position, runner.checkpoint - runner.position);
    let nearest = offset.dot(onward).max(REACH).min(to_checkpoint.dot(onward).max(0.0));
    (end.splat(REACH) - (offset - onward * nearest).length()).max(0.0)
}
