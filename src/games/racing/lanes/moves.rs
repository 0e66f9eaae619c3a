//! What a gene means in a race: the first dial is rotation, from full left to full right, and the second is thrust.

use crate::games::racing::rules::MAX_ROTATION;
use crate::games::racing::{Answer, Command, Pod, Power, World};
use crate::math::{Vec2, trig};
use crate::search::Gene;

/// The action that raises the shield.
pub const SHIELD: u8 = 1;
/// The action that boosts. If the boost is spent or the engine is off, the thrust dial applies instead.
pub const BOOST: u8 = 2;

/// The rotation dial for straight on.
pub(super) const STRAIGHT: f64 = Gene::DIAL_MAX as f64 / 2.0;

/// A pod's heading. One that can still turn freely is taken to face its next checkpoint.
pub(super) fn heading(world: &World, pod: &Pod) -> f64 {
    pod.heading.unwrap_or_else(|| (world.track.next(pod.passed) - pod.body.position).angle())
}

/// The command that makes a pod do what a gene says.
pub fn command_for(world: &World, pod: usize, gene: Gene) -> Command {
    // Targets have whole coordinates, so a distant one gives a finer angle.
    const AIM_DISTANCE: f64 = 100_000.0;
    let (pod, [rotation, thrust]) = (&world.pods()[pod], gene.dials());
    let direction = Vec2::from_angle(heading(world, pod) + (f64::from(rotation) / STRAIGHT - 1.0) * MAX_ROTATION);
    let power = match gene.action() {
        SHIELD => Power::Shield,
        BOOST if !pod.boost_spent && pod.engine_off == 0 => Power::Boost,
        _ => {
            Power::Thrust((u32::from(thrust) * u32::from(world.league.max_thrust()) / u32::from(Gene::DIAL_MAX)) as u8)
        }
    };
    Command { target: (pod.body.position + direction * AIM_DISTANCE).round(), power }
}

/// The first team's answer that plays the first turn of its plan.
pub fn answer_for(world: &World, plan: &[Gene]) -> Answer {
    let place = |pod: usize| usize::from(pod != world.leader(0));
    Answer(world.team(0).map(|pod| command_for(world, pod, plan[place(pod)])).collect())
}

/// The gene that comes nearest to a command.
pub fn gene_for(world: &World, pod: usize, command: Command) -> Gene {
    let pod = &world.pods()[pod];
    let turn = trig::shortest_turn(heading(world, pod), (command.target - pod.body.position).angle());
    let rotation = (((turn / MAX_ROTATION).clamp(-1.0, 1.0) + 1.0) * STRAIGHT).round() as u8;
    let (thrust, action) = match command.power {
        Power::Thrust(thrust) => (thrust.saturating_mul(Gene::DIAL_MAX / world.league.max_thrust()), 0),
        Power::Boost => (Gene::DIAL_MAX, BOOST),
        Power::Shield => (0, SHIELD),
    };
    Gene::new([rotation, thrust], action)
}
