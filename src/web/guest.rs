//! Matches in which some seats are played by the caller.

use super::live::no_move;
use super::mirror::{Question, reseat};
use super::{JsResult, LiveMatch, read_setup};
use crate::arena::{Match, Move, Seat, Setup};
use crate::error::{Error, Result};
use crate::game::{Failure, Outcome, Reply};
use crate::games;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a guest did on one turn.
#[derive(Serialize, Deserialize, Tsify)]
pub struct GuestMove {
    /// Its lines, right or wrong.
    #[serde(default)]
    pub answer: String,
    /// Why it gave no answer, if it did not.
    #[serde(default)]
    #[tsify(optional, type = "\"timeout\" | \"crash\" | \"overflow\"")]
    pub failure: Option<Failure>,
    /// What it logged.
    #[serde(default)]
    pub log: String,
    /// How long it took.
    #[serde(default)]
    #[tsify(optional)]
    pub ms: Option<f64>,
}

impl From<GuestMove> for Move {
    fn from(GuestMove { answer, failure, log, ms }: GuestMove) -> Self {
        Self { reply: failure.map_or(Reply::Answer(answer), Reply::Failure), log, ms }
    }
}

impl From<Move> for GuestMove {
    fn from(Move { reply, log, ms }: Move) -> Self {
        match reply {
            Reply::Answer(answer) => Self { answer, failure: None, log, ms },
            Reply::Failure(failure) => Self { answer: String::new(), failure: Some(failure), log, ms },
        }
    }
}

/// A match that plays its built-in seats itself, on the caller's thread, and takes the moves of its `guest:` seats.
///
/// A turn is `input` and `offer` for each guest that is asked, then `advance`. Turns and seats count from 0.
#[wasm_bindgen]
pub struct HostedMatch {
    game: Match,
    /// By seat: the guests' moves for the turn being played.
    offers: BTreeMap<usize, Move>,
}

#[wasm_bindgen]
impl HostedMatch {
    /// Checks a setup and starts its game.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> JsResult<Self> {
        Ok(Self { game: Match::new(read_setup(&setup)?)?, offers: BTreeMap::new() })
    }

    /// Plays on from a `LiveMatch.snapshot`. If `recalls`, the bots first think through the turns played so far, which
    /// gives them back the memory that they played with.
    pub fn resume(snapshot: &str, recalls: bool) -> JsResult<Self> {
        let Question { setup, news, seats, edits, .. } = serde_json::from_str(snapshot)?;
        let mut game = Match::resume(setup.ok_or_else(|| Error::new("a snapshot must bring its setup"))?)?;
        for (turn, recorded) in news.iter().enumerate() {
            game.replay_turn(recorded)?;
            for seat in (0..game.seats()).filter(|_| recalls) {
                // Guests, and seats that were not asked, have nothing to recall.
                game.decide(turn, seat, None).ok();
            }
        }
        reseat(&mut game, news.len(), &seats)?;
        edits.into_iter().try_for_each(|edit| game.edit(edit))?;
        Ok(Self { game, offers: BTreeMap::new() })
    }

    /// How many turns have been played.
    #[wasm_bindgen(getter)]
    pub fn turns(&self) -> usize {
        self.game.turns()
    }

    /// The text that a seat read on a turn, or reads now, the opening included. Nothing if it is not asked.
    pub fn input(&self, turn: usize, seat: usize) -> Option<String> {
        self.game.table().input(turn, seat)
    }

    /// How many lines a seat answered with on a turn, or must now. Nothing if it is not asked.
    #[wasm_bindgen(js_name = answerLines)]
    pub fn answer_lines(&self, turn: usize, seat: usize) -> Option<usize> {
        if turn == self.turns() {
            return self.game.table().answer_lines(seat);
        }
        recorded_move(&self.game, turn, seat).map(|played| GuestMove::from(played).answer.lines().count())
    }

    /// Hands in a guest's move for the turn being played.
    pub fn offer(&mut self, seat: usize, played: Ts<GuestMove>) -> JsResult<()> {
        self.offers.insert(seat, played.to_rust()?.into());
        Ok(())
    }

    /// Plays the turn. If a guest's move is missing it throws, and nothing changes.
    pub fn advance(&mut self) -> JsResult<()> {
        self.game.play_turn(|game, seat| move_of(game, seat, &self.offers))?;
        self.offers.clear();
        Ok(())
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> JsResult<Option<Ts<Outcome>>> {
        Ok(self.game.outcome().map(Tsify::into_ts).transpose()?)
    }

    /// The replay file of all that has been played.
    #[wasm_bindgen(js_name = toReplay)]
    pub fn to_replay(&self) -> String {
        self.game.replay().to_json()
    }
}

fn move_of(game: &mut Match, seat: usize, offers: &BTreeMap<usize, Move>) -> Result<Move> {
    let turn = game.turns();
    match game.seat(turn, seat)? {
        Seat::BuiltIn(_) => game.decide(turn, seat, None),
        _ => offers.get(&seat).cloned().ok_or_else(|| no_move(turn, seat)),
    }
}

fn recorded_move(game: &Match, turn: usize, seat: usize) -> Option<Move> {
    game.replay().turns.get(turn)?.moves.get(seat)?.clone()
}

#[wasm_bindgen]
impl LiveMatch {
    /// Hands in a guest's move for the turn being played, with its log, or its failure.
    #[wasm_bindgen(js_name = offerMove)]
    pub fn offer_move(&mut self, seat: usize, played: Ts<GuestMove>) -> JsResult<()> {
        self.offers.insert(seat, played.to_rust()?.into());
        Ok(())
    }

    /// All that `HostedMatch.resume` needs to play on from here.
    pub fn snapshot(&self) -> JsResult<String> {
        self.question(None, self.turns(), 0)
    }

    /// The text that a guest reads on the turn being played. Nothing if it is not asked.
    #[wasm_bindgen(js_name = guestInput)]
    pub fn guest_input(&self, seat: usize) -> Option<String> {
        self.game().table().input(self.turns(), seat)
    }

    /// What a seat did on a turn, if it has played it.
    #[wasm_bindgen(js_name = guestMove)]
    pub fn guest_move(&self, turn: usize, seat: usize) -> JsResult<Option<Ts<GuestMove>>> {
        Ok(recorded_move(self.game(), turn, seat).map(|played| GuestMove::from(played).into_ts()).transpose()?)
    }
}

/// What someone needs to write a bot for a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotKit {
    /// A simple bot in JavaScript.
    pub starter: &'static str,
    /// The time limit after the first turn, in milliseconds.
    pub turn_ms: u32,
}

/// What someone needs to write a bot for a setup's game and options.
#[wasm_bindgen(js_name = describeBotKit)]
pub fn describe_bot_kit(setup: Ts<Setup>) -> JsResult<Ts<BotKit>> {
    let setup = read_setup(&setup)?;
    let game = games::find(&setup.game)?;
    let starter = game.starter(&setup.read_options(game)?);
    Ok(BotKit { starter, turn_ms: game.turn_ms.try_into()? }.into_ts()?)
}
