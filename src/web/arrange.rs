//! The editor of a start position.

use super::{Frame, GameMap, JsResult, read_setup};
use crate::arena::{Arrangement, Rearrangement, Setup};
use crate::game::Piece;
use crate::game::handles::{self, Grip};
use crate::games;
use crate::math::Vec2;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the editor's controls show.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartStatus {
    pieces: Vec<Piece>,
    selected: usize,
    can_resize: bool,
    can_undo: bool,
    can_redo: bool,
}

/// A start being edited. Points and `slop`, a pointer's imprecision, are in map units.
#[wasm_bindgen]
pub struct StartEditor {
    arrangement: Arrangement,
    selected: usize,
    /// What the pointer holds, and whether it has moved that yet.
    held: Option<(Grip, bool)>,
}

#[wasm_bindgen]
impl StartEditor {
    /// Begins with a setup's map.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> JsResult<Self> {
        Ok(Self { arrangement: Arrangement::new(read_setup(&setup)?)?, selected: 0, held: None })
    }

    /// As in the game's map file.
    pub fn map(&self) -> JsResult<Ts<GameMap>> {
        Ok(GameMap(self.arrangement.map().clone()).into_ts()?)
    }

    /// What the controls show.
    pub fn status(&self) -> JsResult<Ts<StartStatus>> {
        let (pieces, selected, (can_undo, can_redo)) = (self.pieces(), self.selected(), self.arrangement.history());
        let resize = |factor: f64| Rearrangement::Resize(selected, pieces[selected].radius * factor);
        let can_resize = [0.9, 1.1].map(resize).into_iter().any(|change| self.arrangement.allows(change));
        Ok(StartStatus { pieces, selected, can_resize, can_undo, can_redo }.into_ts()?)
    }

    /// The start, with the pieces' handles.
    pub fn frame(&self) -> Frame {
        let mut scene = self.arrangement.table().draw(0.0);
        handles::draw(&mut scene, &self.pieces(), self.selected());
        Frame(scene)
    }

    /// Takes a piece in hand.
    pub fn select(&mut self, piece: usize) {
        self.selected = piece;
    }

    /// Makes a change, or throws why not.
    pub fn change(&mut self, change: Ts<Rearrangement>) -> JsResult<()> {
        self.selected = self.arrangement.change(change.to_rust()?, false)?;
        Ok(())
    }

    /// Takes up another map, which can be undone.
    pub fn replace(&mut self, map: Ts<GameMap>) -> JsResult<()> {
        Ok(self.arrangement.replace(map.to_rust()?.0)?)
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.arrangement.undo();
    }

    /// Makes it again.
    pub fn redo(&mut self) {
        self.arrangement.redo();
    }

    /// Whether a point is on a handle.
    #[wasm_bindgen(js_name = hasHandleAt)]
    pub fn has_handle_at(&self, point: Ts<Vec2>, slop: f64) -> JsResult<bool> {
        Ok(Grip::at(&self.pieces(), point.to_rust()?, slop).is_some())
    }

    /// Takes hold of the handle under a point.
    pub fn press(&mut self, point: Ts<Vec2>, slop: f64) -> JsResult<()> {
        self.held = Grip::at(&self.pieces(), point.to_rust()?, slop).map(|grip| (grip, false));
        self.selected = self.held.map_or(self.selected, |(grip, _)| grip.piece);
        Ok(())
    }

    /// Brings that handle to a point, or throws why not.
    pub fn drag(&mut self, point: Ts<Vec2>) -> JsResult<()> {
        let Some((grip, has_moved)) = self.held else { return Ok(()) };
        let Some(&piece) = self.pieces().get(grip.piece) else { return Ok(()) };
        self.arrangement.change(Rearrangement::Move(grip.drag(&piece, point.to_rust()?)), has_moved)?;
        self.held = Some((grip, true));
        Ok(())
    }
}

impl StartEditor {
    fn pieces(&self) -> Vec<Piece> {
        self.arrangement.table().pieces(0)
    }

    /// An undo may have taken the piece away.
    fn selected(&self) -> usize {
        self.selected.min(self.pieces().len() - 1)
    }
}

/// How many seats a setup's map is for: as many as the setup has, if it can be.
#[wasm_bindgen(js_name = seatsFor)]
pub fn seats_for(setup: Ts<Setup>) -> JsResult<usize> {
    let setup = read_setup(&setup)?;
    let (game, wanted) = (games::find(&setup.game)?, setup.seats.len());
    Ok(setup.map.as_ref().map_or(Ok(wanted), |map| game.seats_for(&setup.read_options(game)?, map, wanted))?)
}
