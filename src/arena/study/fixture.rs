//! One game as a line of JSON in and a line of JSON out, so that anything can play it anywhere.

use crate::arena::{Match, Setup};
use crate::error::{Error, Result};
use crate::game::{Failure, Outcome, Reply};
use serde::{Deserialize, Serialize};

/// A game to be played. It needs nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    /// Its number in the study, from 0.
    pub id: usize,
    /// The game.
    pub setup: Setup,
    /// A program's time for a turn, if not the game's own; 0 is no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_ms: Option<u32>,
}

impl Fixture {
    /// Plays it, with built-in bots in every seat.
    pub fn play(&self) -> Result<Record> {
        let game = Match::new(self.setup.clone())?;
        let players = (0..game.seats()).map(|seat| game.built_in(0, seat)).collect::<Result<Vec<_>>>()?;
        Ok(Record::summing_up(self.id, &game, &game.table().sprint(&players)))
    }
}

/// How long a program took to answer, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Times {
    /// The slowest first turn, which includes starting up.
    pub first: f64,
    /// How many later turns were timed.
    pub turns: usize,
    /// Their sum.
    pub total: f64,
    /// The slowest of them.
    pub slowest: f64,
}

impl Times {
    /// Takes in other turns.
    pub fn add(&mut self, other: Self) {
        self.first = self.first.max(other.first);
        self.turns += other.turns;
        self.total += other.total;
        self.slowest = self.slowest.max(other.slowest);
    }
}

/// How one seat did in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRecord {
    /// 0 wins.
    pub rank: usize,
    /// The game's own points.
    pub score: i64,
    /// What it did wrong, if it crashed, was late or answered wrongly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Whether that was being late, which a busy machine can cause.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
    /// Only for a program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub times: Option<Times>,
}

/// How a fixture ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The fixture's.
    pub id: usize,
    /// How many turns were played.
    pub turns: usize,
    /// In the order of the fixture's seats.
    pub seats: Vec<SeatRecord>,
}

impl Record {
    /// Sums up a game. One that did not end has no record.
    pub fn of(id: usize, game: &Match) -> Result<Self> {
        let outcome = game.outcome().ok_or_else(|| Error::new(format!("game {} was not played to its end", id + 1)))?;
        Ok(Self::summing_up(id, game, outcome))
    }

    fn summing_up(id: usize, game: &Match, outcome: &Outcome) -> Self {
        let seat_record = |seat: usize| {
            let (mut times, mut timed_out) = (None::<Times>, false);
            for (index, played) in game.replay().turns.iter().filter_map(|turn| turn.moves[seat].as_ref()).enumerate() {
                timed_out |= played.reply == Reply::Failure(Failure::Timeout);
                if let Some(ms) = played.ms {
                    let later = Times { first: 0.0, turns: 1, total: ms, slowest: ms };
                    times.get_or_insert_default().add(if index == 0 {
                        Times { first: ms, ..Times::default() }
                    } else {
                        later
                    });
                }
            }
            let error = (outcome.errors[seat] > 0).then(|| outcome.reasons[seat].clone());
            SeatRecord { rank: outcome.ranks[seat], score: outcome.scores[seat], error, timed_out, times }
        };
        Self { id, turns: outcome.turns, seats: (0..game.seats()).map(seat_record).collect() }
    }
}
