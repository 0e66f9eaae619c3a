//! Working out what the opponent did, by replaying the turn with each thing that it could have done.

use crate::games::racing::{Command, Power, World};
use crate::math::Vec2;

/// A replay whose velocities are further off than this, in all, explains nothing: the pods were moved.
const WORST_FIT: f64 = 400.0;
/// A shield or a boost must fit better by this much. With no bounce, a shield looks just like no thrust.
const BURDEN_OF_PROOF: f64 = 30.0;

/// Sets the opponent's engines and boosts in `after`, which has the bodies and headings that were seen.
pub(super) fn deduce_powers(before: &World, played: [Option<Command>; 4], after: &mut World) {
    let full = before.league.max_thrust();
    let powers = [Power::Thrust(full), Power::Thrust(full / 2), Power::Thrust(0), Power::Shield, Power::Boost];
    let opponents = before.team(1);
    let replay = |guess: usize| {
        let (mut world, mut commands, mut misfit) = (before.clone(), played, 0.0);
        for (pod, power) in
            opponents.clone().zip([guess % powers.len(), guess / powers.len()].map(|index| powers[index]))
        {
            // It may have been wrong about an earlier shield, so any engine is allowed to be on.
            world.pods_mut()[pod].engine_off = 0;
            let target =
                before.pods()[pod].body.position + Vec2::from_angle(after.pods()[pod].heading.unwrap_or_default());
            commands[pod] = Some(Command { target, power });
            misfit += if matches!(power, Power::Thrust(_)) { 0.0 } else { BURDEN_OF_PROOF };
        }
        world.steer(&commands);
        world.travel(|_, _| {});
        let errors =
            world.pods().iter().zip(after.pods()).map(|(own, seen)| own.body.velocity.distance(seen.body.velocity));
        (misfit + errors.sum::<f64>(), world)
    };
    let replays = (0..powers.len().pow(opponents.len() as u32)).map(replay);
    let best = replays.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(misfit, _)| *misfit < WORST_FIT);
    let Some((_, world)) = best else { return };
    for index in opponents {
        let (replayed, pod) = (world.pods()[index], &mut after.pods_mut()[index]);
        pod.boost_spent |= replayed.boost_spent;
        pod.engine_off = if replayed.thrust > 0.0 { 0 } else { pod.engine_off.max(replayed.engine_off) };
    }
}
