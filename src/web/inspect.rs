//! What passed between the referee and each seat.

use super::{JsResult, LiveMatch, to_js_list};
use crate::game::Reply;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One seat's part in one turn.
#[derive(Serialize, Tsify)]
pub struct Exchange {
    /// Which seat, from 0.
    pub seat: usize,
    /// What it read.
    pub input: String,
    /// What it answered, if it has.
    pub output: Option<String>,
    /// What it wrote to its error stream.
    pub log: String,
    /// How long it took, if it was timed.
    pub ms: Option<f64>,
    /// Whether that was longer than CodinGame allows.
    #[serde(rename = "isSlow")]
    pub is_slow: bool,
    /// What it did wrong, in words that follow its name.
    pub fault: Option<String>,
}

#[wasm_bindgen]
impl LiveMatch {
    /// For each seat that is asked on a turn: what it read and wrote.
    pub fn exchanges(&self, turn: usize) -> JsResult<Vec<Ts<Exchange>>> {
        to_js_list((0..self.game().seats()).filter_map(|seat| self.exchange(turn, seat)))
    }
}

impl LiveMatch {
    fn exchange(&self, turn: usize, seat: usize) -> Option<Exchange> {
        let game = self.game();
        let input = game.table().input(turn, seat)?;
        let played = game.replay().turns.get(turn).and_then(|turn| turn.moves[seat].as_ref());
        let (output, failure) = match played.map(|played| &played.reply) {
            Some(Reply::Answer(answer)) => (Some(answer.clone()), None),
            Some(Reply::Failure(failure)) => (None, Some(failure.to_string())),
            None => (None, None),
        };
        // A wrong answer is the last that its seat is asked for.
        let is_last = played.is_some() && game.table().input(turn + 1, seat).is_none();
        let blame = game.outcome().filter(|outcome| is_last && outcome.errors[seat] > 0);
        let fault = failure.or_else(|| Some(blame?.reasons[seat].clone()));
        let (log, ms) = played.map(|played| (played.log.clone(), played.ms)).unwrap_or_default();
        // The first turn has a longer limit.
        let is_slow = turn > 0 && ms.is_some_and(|ms| ms > game.game().turn_ms as f64);
        Some(Exchange { seat, input, output, log, ms, is_slow, fault })
    }
}
