//! Calling the bindings as the page does.

use js_sys::Uint8Array;
use pitlane::arena::Setup;
use pitlane::web::{LiveMatch, Mirror};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsError, JsValue};

/// Any JSON as a typed argument, since JavaScript can pass anything.
pub fn argument<T: Tsify>(value: Value) -> Ts<T> {
    Ts::new_unchecked(js_sys::JSON::parse(&value.to_string()).unwrap())
}

pub fn json(value: impl Into<JsValue>) -> Value {
    serde_json::from_str(&String::from(js_sys::JSON::stringify(&value.into()).unwrap())).unwrap()
}

pub fn refusal<T>(result: Result<T, JsError>) -> String {
    JsValue::from(result.err().expect("a refusal")).unchecked_into::<js_sys::Error>().message().into()
}

/// A match with a mirror for each seat.
pub struct Page {
    pub game: LiveMatch,
    mirrors: [(Mirror, Option<usize>); 2],
}

impl Page {
    pub fn new(setup: &Setup) -> Self {
        Self { game: LiveMatch::new(setup.into_ts().unwrap()).unwrap(), mirrors: Default::default() }
    }

    /// The first seat's search on a turn.
    pub fn search(&self, turn: usize) -> Value {
        json(self.game.search_report(turn, 0).unwrap().unwrap())
    }

    pub fn decide(&mut self, turn: usize) {
        let mut answers = Vec::new();
        for seat in self.game.bots_asked(turn) {
            let (mirror, known) = &mut self.mirrors[seat];
            answers.push(mirror.answer(&self.game.question(*known, turn, seat).unwrap()).unwrap());
            *known = Some(self.game.turns());
        }
        self.game.accept(turn, answers.iter().map(|bytes| Uint8Array::from(&bytes[..])).collect()).unwrap();
    }

    pub fn play_until(&mut self, turns: usize) {
        while self.game.turns() < turns && !self.game.is_over() {
            self.decide(self.game.turns());
        }
    }

    pub fn reseat(&mut self, turns: usize, seats: [&str; 2]) -> Result<(), JsError> {
        self.game.reseat(turns, seats.map(String::from).into())?;
        self.mirrors.iter_mut().for_each(|(_, known)| *known = known.map(|known| known.min(turns)));
        Ok(())
    }

    /// The turns played, as a new mirror would be told them.
    pub fn record(&self) -> Value {
        serde_json::from_str::<Value>(&self.game.question(None, 0, 0).unwrap()).unwrap()["news"].take()
    }
}
