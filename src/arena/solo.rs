//! Timing one bot with the field to itself.

use super::{Match, Setup};
use crate::error::Result;
use crate::game::{Edit, Pace};
use crate::math::Vec2;

/// The other seats' pieces start this far out, which is too far to come back from before the game ends.
const EXILE: f64 = 150_000.0;

/// The first seat's pace from the start, as soon as it is exact, or else as estimated when the game ends.
///
/// Rookies take the other seats, far from the field, so that the result depends on the first seat's bot alone.
pub fn solo_pace(mut setup: Setup) -> Result<Option<Pace>> {
    setup.seats.iter_mut().skip(1).for_each(|seat| *seat = "rookie".into());
    let mut game = Match::new(setup)?;
    for (index, piece) in game.table().pieces(0).into_iter().enumerate() {
        if piece.seat.is_some_and(|seat| seat > 0) {
            game.edit(Edit { piece: index, position: piece.position + Vec2::new(EXILE, 0.0), velocity: Vec2::ZERO })?;
        }
    }
    loop {
        game.play_turn(|game, seat| game.decide(game.turns(), seat, None))?;
        let pace = game.table().pace(0, 0, game.turns());
        if pace.is_some_and(|pace| !pace.estimated) || game.outcome().is_some() {
            return Ok(pace);
        }
    }
}
