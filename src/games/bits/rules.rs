//! The constants of the rules. Lengths are in the game's units, and times in turns.

use crate::math::Vec2;

/// The far corner. Seat 0 defends the goal at x = 0.
pub const FIELD: Vec2 = Vec2::new(16000.0, 7500.0);
/// The y of each goal's two poles.
pub const MOUTH: [f64; 2] = [1750.0, 5750.0];
/// In the order in which they are tested.
pub const POLES: [Vec2; 4] =
    [Vec2::new(0.0, MOUTH[0]), Vec2::new(0.0, MOUTH[1]), Vec2::new(FIELD.x, MOUTH[0]), Vec2::new(FIELD.x, MOUTH[1])];
/// The size of a pole.
pub const POLE_RADIUS: f64 = 300.0;
/// Ids below this are wizards, two to a seat.
pub const WIZARDS: usize = 4;
/// The most snaffles in a game.
pub const MAX_SNAFFLES: usize = 7;
/// Wizards, snaffles and two bludgers.
pub const MAX_BODIES: usize = WIZARDS + MAX_SNAFFLES + 2;
/// The strongest `MOVE`.
pub const MAX_THRUST: u32 = 150;
/// The strongest `THROW`.
pub const MAX_POWER: u32 = 500;
/// The force with which a bludger chases.
pub const BLUDGER_FORCE: f64 = 1000.0;
/// A wizard grabs a snaffle whose centre comes this near to its own.
pub const GRAB_REACH: f64 = 399.0;
/// A wizard cannot grab on the turn on which it lets go, nor on the next.
pub const COOLDOWN: u8 = 2;
/// The least that the second half of a bounce can be, in mass times units per turn.
pub const MIN_IMPULSE: f64 = 100.0;
/// The most magic that a team can save up.
pub const MAX_MAGIC: u32 = 100;
/// No spell pulls or pushes harder.
pub const MAX_SPELL_FORCE: f64 = 1000.0;
/// When the higher score wins.
pub const MAX_TURNS: usize = 200;

/// The middle of the goal that a seat attacks.
pub fn goal_of(seat: usize) -> Vec2 {
    Vec2::new(if seat == 0 { FIELD.x } else { 0.0 }, FIELD.y / 2.0)
}

/// The ids of a seat's wizards.
pub fn team(seat: usize) -> [usize; 2] {
    [2 * seat, 2 * seat + 1]
}

/// The seat that a goal at this x counts for, whoever sent the snaffle there.
pub fn scorer(x: f64) -> usize {
    usize::from(x < FIELD.x / 2.0)
}
