//! A worker's copy of the page's match, and the messages that keep it in step.

use super::JsResult;
use crate::arena::{Match, Seat, SeatChange, Setup, Turn};
use crate::error::{Error, Result};
use crate::game::scene::Layer;
use crate::game::{Detail, Edit, Reply, Thinking};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// Asks for one seat's move, and brings whatever the mirror lacks. It travels as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Question {
    /// Present if the mirror must start a new game.
    pub setup: Option<Setup>,
    /// How many of the mirror's turns still stand.
    pub known: usize,
    /// The turns after those.
    pub news: Vec<Turn>,
    /// Who plays the turn after the news.
    pub seats: Vec<String>,
    /// Made before that turn.
    pub edits: Vec<Edit>,
    pub turn: usize,
    pub seat: usize,
    pub detail: Detail,
}

/// The answer to a [`Question`]. It travels as postcard bytes, since a fan of plans is thousands of points.
#[derive(Serialize, Deserialize)]
pub(super) struct Decision {
    pub seat: usize,
    pub reply: Reply,
    pub thinking: Thinking,
    /// How long the search took, with its account of itself.
    pub ms: f64,
    /// False for a second search of a played turn that is not known to repeat the first.
    pub is_as_played: bool,
}

/// Goes back to when `turns` had been played, and has `seats` play on. If one is refused, nothing changes.
pub(super) fn reseat(game: &mut Match, turns: usize, seats: &[String]) -> Result<()> {
    if seats.len() != game.seats() {
        return Err(Error::new(format!("this game has {} seats, not {}", game.seats(), seats.len())));
    }
    let parse = |(seat, text): (usize, &String)| {
        Seat::parse(game.game(), text, game.replay().setup.seed.for_seat(seat))
            .map_err(|error| error.within(format_args!("seat {}", seat + 1)))
    };
    let players = seats.iter().enumerate().map(parse).collect::<Result<Vec<_>>>()?;
    game.rewind(turns);
    for (seat, player) in players.iter().enumerate() {
        if !game.seat(game.turns(), seat).is_ok_and(|seated| play_alike(seated, player)) {
            game.change_seat(SeatChange { seat, to: seats[seat].clone() })?;
        }
    }
    Ok(())
}

fn play_alike(one: &Seat, other: &Seat) -> bool {
    match (one, other) {
        (Seat::BuiltIn(one), Seat::BuiltIn(other)) => {
            (one.bot, one.seed, &one.settings) == (other.bot, other.seed, &other.settings)
        }
        (Seat::Program(one), Seat::Program(other)) | (Seat::Guest(one), Seat::Guest(other)) => one == other,
        _ => false,
    }
}

/// Where a built-in bot thinks, away from the page.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mirror {
    game: Option<Match>,
    /// The turns and seats for which the bot has the memory that it played with.
    remembered: BTreeSet<(usize, usize)>,
}

#[wasm_bindgen]
impl Mirror {
    /// A mirror of no game yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a `LiveMatch.question` with the bytes for `LiveMatch.accept`.
    pub fn answer(&mut self, question: &str) -> JsResult<Vec<u8>> {
        let Question { setup, known, news, seats, edits, turn, seat, detail } = serde_json::from_str(question)?;
        if let Some(setup) = setup {
            *self = Self { game: Some(Match::resume(setup)?), remembered: BTreeSet::new() };
        }
        let game = self.game.as_mut().ok_or_else(|| Error::new("a mirror's first question must bring the setup"))?;
        if known < game.turns() {
            self.remembered.retain(|(turn, _)| *turn < known);
        }
        game.rewind(known);
        news.iter().try_for_each(|turn| game.replay_turn(turn))?;
        reseat(game, known + news.len(), &seats)?;
        edits.into_iter().try_for_each(|edit| game.edit(edit))?;

        let is_past = turn < game.turns();
        let has_memory = !is_past || recollect(game, &mut self.remembered, turn, seat)?;
        let (mut thinking, started) = (Thinking::new(detail), Instant::now());
        let reply = game.decide(turn, seat, Some(&mut thinking))?.reply;
        let ms = started.elapsed().as_secs_f64() * 1000.0;
        let is_as_played = has_memory && (!is_past || played(game, turn, seat) == Some(&reply));
        if is_as_played {
            self.remembered.insert((turn, seat));
        } else {
            thinking.shapes.retain(|shape| shape.layer != Layer::BestPlan);
        }
        Ok(postcard::to_vec(&Decision { seat, reply, thinking, ms, is_as_played })?)
    }
}

/// Gives a bot the memory that it had on a played turn, by deciding the earlier ones in order, since each search
/// starts from the last one's winner. False if one of them comes out otherwise than it did.
fn recollect(game: &mut Match, remembered: &mut BTreeSet<(usize, usize)>, turn: usize, seat: usize) -> Result<bool> {
    if remembered.contains(&(turn, seat)) {
        return Ok(true);
    }
    for earlier in 0..turn {
        let has_decided =
            matches!(game.seat(earlier, seat), Ok(Seat::BuiltIn(_))) && played(game, earlier, seat).is_some();
        if has_decided && !remembered.contains(&(earlier, seat)) {
            let reply = game.decide(earlier, seat, None)?.reply;
            if played(game, earlier, seat) != Some(&reply) {
                return Ok(false);
            }
            remembered.insert((earlier, seat));
        }
    }
    Ok(true)
}

fn played(game: &Match, turn: usize, seat: usize) -> Option<&Reply> {
    Some(&game.replay().turns.get(turn)?.moves.get(seat)?.as_ref()?.reply)
}
