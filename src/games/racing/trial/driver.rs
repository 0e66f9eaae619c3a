//! Driving a whole race by a plan of habits, one set for each checkpoint pass.
//!
//! The genes steer by what the pod sees. Were they its moves, one early change would spoil every later turn.

use crate::games::racing::bots::alignment;
use crate::games::racing::rules::CHECKPOINT_RADIUS;
use crate::games::racing::{Command, Power, World};
use crate::math::Vec2;
use crate::physics;
use crate::search::Gene;

/// One for the approach, and one for the corner.
pub(super) const GENES_A_PASS: usize = 2;
/// The furthest to one side of a checkpoint that a pod aims.
const MAX_OFFSET: f64 = 2200.0;
/// Nearer than this the offset shrinks, so that every plan aims inside the checkpoint at last.
const CLOSING_DISTANCE: f64 = 5000.0;
/// In turns of velocity.
const MAX_DRIFT: f64 = 6.0;
/// In turns before the checkpoint.
const MAX_TURN_IN: f64 = 7.0;

/// The command for the first pod.
pub(super) fn command(world: &World, plan: &[Gene]) -> Command {
    let pod = &world.pods()[0];
    let [approach, corner] = [0, 1].map(|gene| plan[pod.passed * GENES_A_PASS + gene]);
    let shares = |gene: Gene| gene.dials().map(|dial| f64::from(dial) / f64::from(Gene::DIAL_MAX));
    let ([offset, drift], [turn_in, corner_thrust]) = (shares(approach), shares(corner));
    let (position, velocity) = (pod.body.position, pod.body.velocity);
    let checkpoint = world.track.next(pod.passed);
    let thrust = |share: f64| Power::Thrust((share * f64::from(world.league.max_thrust())) as u8);

    if physics::segment_enters(position, position + velocity * (turn_in * MAX_TURN_IN), checkpoint, CHECKPOINT_RADIUS) {
        return Command { target: world.track.next(pod.passed + 1), power: thrust(corner_thrust) };
    }
    let checkpoints = world.track.checkpoints();
    let leg = (checkpoint - checkpoints[pod.passed % checkpoints.len()]).unit();
    let reach = MAX_OFFSET * (position.distance(checkpoint) / CLOSING_DISTANCE).min(1.0);
    let aim = checkpoint + Vec2::new(-leg.y, leg.x) * ((2.0 * offset - 1.0) * reach);
    let target = (aim - velocity * (drift * MAX_DRIFT)).round();
    let alignment = alignment(pod, target);
    let boosts = approach.action() != 0 && !pod.boost_spent && alignment > 0.98;
    Command { target, power: if boosts { Power::Boost } else { thrust((2.0 * alignment).clamp(0.0, 1.0)) } }
}
