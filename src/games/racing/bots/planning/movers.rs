//! The seven moves of a pod, for the tree searches.

use crate::games::racing::lanes::{BOOST, SHIELD};
use crate::games::racing::{Roles, World};
use crate::search::{Gene, Mover};

/// The pods of both teams, each team's runner first, in plans that lie end to end.
///
/// A pod goes straight, left or right at full thrust, or left or right with none, or shields, or boosts. Where it
/// cannot shield it coasts straight on instead, and with its boost spent it goes straight at half thrust.
pub fn movers(world: &World, turns: usize) -> Vec<Mover> {
    const FULL: u8 = Gene::DIAL_MAX;
    const HALF: u8 = FULL / 2;
    let team_size = world.league.team_size();
    let mover = |team: usize, role: usize, pod: usize| {
        let shield = Gene::new([HALF, 0], if world.league.has_shields() { SHIELD } else { 0 });
        let has_boost = !world.pods()[pod].boost_spent;
        let boost = if has_boost { Gene::new([HALF, FULL], BOOST) } else { Gene::new([HALF, HALF], 0) };
        let plain = |rotation, thrust| Gene::new([rotation, thrust], 0);
        Mover {
            genes: (0..turns).map(|turn| (team * turns + turn) * team_size + role).collect(),
            moves: [plain(HALF, FULL), plain(0, FULL), plain(FULL, FULL), plain(0, 0), plain(FULL, 0), shield, boost],
        }
    };
    let pods =
        (0..2).flat_map(|team| Roles::of(world, team).pods().enumerate().map(move |(role, pod)| (team, role, pod)));
    pods.map(|(team, role, pod)| mover(team, role, pod)).collect()
}
