//! `pitlane play --from`: other seats take over a recorded game.

use super::{files, runner};
use crate::arena::{Match, Seat};
use crate::error::{Error, Result, quote};
use crate::game::Outcome;
use crate::games;
use std::path::Path;

/// Keeps a replay's turns before `turn`, counted from 1, and plays the rest anew.
/// `words` are the seats, perhaps after the game's name.
pub fn play(path: &Path, turn: usize, words: &[String], turn_ms: Option<u32>) -> Result<(Match, Outcome)> {
    let recorded = files::read_replay(path)?;
    let last = recorded.turns() + usize::from(recorded.outcome().is_none());
    if !(1..=last).contains(&turn) {
        return Err(Error::new(format!("--turn must be from 1 to {last} for this replay, not {turn}")));
    }
    let seats = seats(&recorded, turn - 1, words)?;
    let (past, rest) = recorded.replay().turns.split_at(turn - 1);
    let mut game = Match::resume(recorded.replay().setup.clone())?;
    // Pieces that were moved for that turn are part of its position.
    let edits = rest.first().map_or(&[][..], |turn| &turn.edits);
    let outcome = runner::play_on(&mut game, past, edits, &seats, turn_ms)?;
    Ok((game, outcome))
}

fn seats(recorded: &Match, turn: usize, words: &[String]) -> Result<Vec<String>> {
    let (id, count) = (recorded.game().id, recorded.seats());
    let seats = match words.first().and_then(|word| games::find(word).ok()) {
        Some(game) if game.id != id => return Err(Error::new(format!("the replay is of {id}, not {}", game.id))),
        Some(_) => &words[1..],
        None => words,
    };
    match seats.len() {
        0 => (0..count).map(|seat| recorded_bot(recorded, turn, seat)).collect(),
        given if given == count => Ok(seats.to_vec()),
        given => Err(Error::new(format!("the replay has {count} seats, so give {count}, not {given}"))),
    }
}

/// A file never starts a program, so only a built-in bot keeps its seat unasked.
fn recorded_bot(recorded: &Match, turn: usize, seat: usize) -> Result<String> {
    let text = recorded.seat_text(turn, seat);
    match recorded.seat(turn, seat) {
        Ok(Seat::BuiltIn(_)) => Ok(text.into()),
        _ => Err(Error::new(format!(
            "seat {} was {}, which is not a built-in bot; give every seat, as in 'cmd:./bot' rookie",
            seat + 1,
            quote(text)
        ))),
    }
}
