//! Playing a game in which any seat may be a program.

use super::program::Program;
use crate::arena::{Match, Seat};
use crate::error::Result;
use crate::game::Outcome;
use std::time::Duration;

/// The least time for a program's first turn, in which it also starts up.
const FIRST_TURN: Duration = Duration::from_millis(1000);

/// Plays a new game to its end. `turn_ms` replaces the game's time limit, and 0 lifts it.
///
/// Every program has been stopped by the time this returns. After Ctrl-C it never returns, so a game cut short is
/// never taken for one that a program lost.
pub fn play_out(game: &mut Match, turn_ms: Option<u32>) -> Result<Outcome> {
    let limit = Duration::from_millis(turn_ms.map_or(game.game().turn_ms, u64::from));
    let limit = Some(limit).filter(|limit| !limit.is_zero());
    let mut programs = (0..game.seats()).map(|seat| start(game, seat)).collect::<Result<Vec<_>>>()?;
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.clone());
        }
        let turn = game.turns();
        let limit = limit.map(|limit| if turn == 0 { limit.max(FIRST_TURN) } else { limit });
        game.play_turn(|game, seat| match &mut programs[seat] {
            Some(program) => {
                let question = game.table().input(turn, seat).zip(game.table().answer_lines(seat));
                let (input, lines) = question.expect("the seat is being asked");
                Ok(program.ask(&input, lines, limit))
            }
            None => game.decide(turn, seat, None),
        })?;
    }
}

/// Starts a seat's program, if it has one.
fn start(game: &Match, seat: usize) -> Result<Option<Program>> {
    let Seat::Program(command) = game.seat(0, seat)? else { return Ok(None) };
    Program::start(format!("seat {}", seat + 1), command, game.replay().setup.seed.for_seat(seat)).map(Some)
}
