//! What a seat does on a turn, and how a game ends.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a seat gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// Its time ran out.
    Timeout,
    /// Its program ended.
    Crash,
    /// It wrote a line beyond the limit.
    Overflow,
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Timeout => "did not answer in time",
            Self::Crash => "stopped before answering",
            Self::Overflow => "wrote an answer line longer than 64 kB",
        })
    }
}

/// What a seat did when it was asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Its lines, right or wrong, each ending in a newline.
    Answer(String),
    /// It gave none.
    Failure(Failure),
}

/// The result of a game. Each list has one entry for each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    /// 0 wins, and tied seats share a rank.
    pub ranks: Vec<usize>,
    /// The game's own points.
    pub scores: Vec<i64>,
    /// 1 if the seat crashed, was late or answered wrongly, and otherwise 0.
    pub errors: Vec<u8>,
    /// How many turns were played.
    pub turns: usize,
    /// Why, in words that follow the seat's name: "crossed the finish line first".
    pub reasons: Vec<String>,
}
