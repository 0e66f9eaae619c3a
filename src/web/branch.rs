//! Changing a match at one of its turns, and comparing it with what it was.

use super::{Frame, JsResult, LiveMatch};
use crate::game::Edit;
use crate::game::handles::{self, Grip};
use crate::math::Vec2;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl LiveMatch {
    /// Who played a turn.
    #[wasm_bindgen(js_name = seatsAt)]
    pub fn seats_at(&self, turn: usize) -> Vec<String> {
        let replay = self.game().replay();
        let mut seats = replay.setup.seats.clone();
        for change in replay.turns.iter().take(turn.saturating_add(1)).flat_map(|turn| &turn.changes) {
            seats[change.seat].clone_from(&change.to);
        }
        seats
    }

    /// The handle under a point when `turns` had been played. `slop` is the pointer's imprecision, in map units.
    #[wasm_bindgen(js_name = gripAt)]
    pub fn grip_at(&self, turns: usize, point: Ts<Vec2>, slop: f64) -> JsResult<Option<Ts<Grip>>> {
        let grip = Grip::at(&self.game().table().pieces(turns), point.to_rust()?, slop);
        Ok(grip.as_ref().map(Tsify::into_ts).transpose()?)
    }

    /// The edit that brings a handle to a point.
    pub fn dragged(&self, turns: usize, grip: Ts<Grip>, point: Ts<Vec2>) -> JsResult<Ts<Edit>> {
        let (grip, pieces) = (grip.to_rust()?, self.game().table().pieces(turns));
        let piece = pieces.get(grip.piece).ok_or_else(|| JsError::new("the piece has left the game"))?;
        Ok(grip.drag(piece, point.to_rust()?).into_ts()?)
    }
}

#[wasm_bindgen]
impl Frame {
    /// Adds the handles of a match's pieces when `turns` had been played.
    #[wasm_bindgen(js_name = addHandles)]
    pub fn add_handles(&mut self, game: &LiveMatch, turns: usize, selected: usize) {
        handles::draw(&mut self.0, &game.game().table().pieces(turns), selected);
    }

    /// Adds another match at a time in turns, faintly.
    #[wasm_bindgen(js_name = addGhost)]
    pub fn add_ghost(&mut self, original: &LiveMatch, time: f64) {
        self.0.add_ghost(original.game().table().draw(time));
    }
}
