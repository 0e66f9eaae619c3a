//! The track editor, which only racing has.

use super::{GameMap, JsResult, LiveMatch};
use crate::game::Game;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::view::draw_track;
use crate::games::racing::{Editor, Racing, TrackDraft};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Of the freehand line, in map units.
const LINE_WIDTH: f64 = 70.0;

/// A track that may still lack checkpoints.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Draft {
    laps: f64,
    checkpoints: Vec<Vec2>,
}

/// What the editor's controls show.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorStatus {
    /// The track, without the gesture in progress.
    pub draft: Draft,
    /// How many checkpoints there are.
    pub count: usize,
    /// The checkpoint last added or pressed.
    pub selected: Option<usize>,
    /// Whether there is a change to undo.
    pub can_undo: bool,
    /// Whether there is an undone change to make again.
    pub can_redo: bool,
    /// Whether a freehand line is under way.
    pub is_drawing: bool,
}

/// A track being made. Points and `slop`, a pointer's imprecision, are in map units.
#[wasm_bindgen]
#[derive(Default)]
pub struct TrackEditor(Editor);

#[wasm_bindgen]
impl TrackEditor {
    /// An empty field.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes up a saved draft, which can be undone. A damaged one throws.
    pub fn restore(&mut self, draft: Ts<Draft>) -> JsResult<()> {
        let Draft { laps, checkpoints } = draft.to_rust()?;
        Ok(self.0.restore(TrackDraft { laps, checkpoints })?)
    }

    /// What the controls show.
    pub fn status(&self) -> JsResult<Ts<EditorStatus>> {
        let TrackDraft { laps, checkpoints } = self.0.draft().clone();
        let status = EditorStatus {
            draft: Draft { laps, checkpoints },
            count: self.0.checkpoints().len(),
            selected: self.0.selected(),
            can_undo: self.0.can_undo(),
            can_redo: self.0.can_redo(),
            is_drawing: self.0.line().is_some(),
        };
        Ok(status.into_ts()?)
    }

    /// Whether a press would pick a checkpoint up.
    #[wasm_bindgen(js_name = isOnCheckpoint)]
    pub fn is_on_checkpoint(&self, point: Ts<Vec2>, slop: f64) -> JsResult<bool> {
        Ok(self.0.checkpoint_at(point.to_rust()?, slop).is_some())
    }

    /// Whether a click would insert a checkpoint between two others.
    #[wasm_bindgen(js_name = isOnLeg)]
    pub fn is_on_leg(&self, point: Ts<Vec2>, slop: f64) -> JsResult<bool> {
        Ok(self.0.leg_at(point.to_rust()?, slop).is_some())
    }

    /// Starts a gesture.
    pub fn press(&mut self, point: Ts<Vec2>, slop: f64) -> JsResult<()> {
        self.0.press(point.to_rust()?, slop);
        Ok(())
    }

    /// Follows the pointer.
    pub fn drag(&mut self, point: Ts<Vec2>) -> JsResult<()> {
        self.0.drag(point.to_rust()?);
        Ok(())
    }

    /// Ends the gesture, and says whether it drew a whole loop. A refused one throws, and the track stays as it was.
    pub fn release(&mut self) -> JsResult<bool> {
        Ok(self.0.release()?)
    }

    /// Drops the gesture in progress.
    pub fn cancel(&mut self) {
        self.0.cancel();
    }

    /// Selects a checkpoint.
    pub fn select(&mut self, index: usize) {
        self.0.select(index);
    }

    /// Adds a checkpoint after the selected one, or else after the last one.
    #[wasm_bindgen(js_name = insertAfterSelected)]
    pub fn insert_after_selected(&mut self) -> JsResult<()> {
        Ok(self.0.insert_after_selected()?)
    }

    /// Moves the selected checkpoint a little.
    #[wasm_bindgen(js_name = nudgeSelected)]
    pub fn nudge_selected(&mut self, x: f64, y: f64) {
        self.0.nudge_selected(Vec2::new(x, y));
    }

    /// Swaps the selected checkpoint with the one so many `places` later in the lap.
    #[wasm_bindgen(js_name = reorderSelected)]
    pub fn reorder_selected(&mut self, places: isize) {
        self.0.reorder_selected(places);
    }

    /// Runs the lap the other way.
    pub fn reverse(&mut self) {
        self.0.reverse();
    }

    /// Puts a checkpoint at exact coordinates.
    pub fn place(&mut self, index: usize, x: f64, y: f64) -> JsResult<()> {
        Ok(self.0.place(index, Vec2::new(x, y))?)
    }

    /// Sets the length of the race.
    #[wasm_bindgen(js_name = setLaps)]
    pub fn set_laps(&mut self, laps: f64) -> JsResult<()> {
        Ok(self.0.set_laps(laps)?)
    }

    /// Deletes the selected checkpoint.
    #[wasm_bindgen(js_name = deleteSelected)]
    pub fn delete_selected(&mut self) {
        self.0.delete_selected();
    }

    /// Deletes every checkpoint.
    pub fn clear(&mut self) {
        self.0.replace(Vec::new());
    }

    /// Starts again from a race's track.
    pub fn copy(&mut self, race: &LiveMatch) -> JsResult<()> {
        self.load(&serde_json::to_string(&race.game().replay().setup.map)?)
    }

    /// Starts again from the text of a map file. A refused one throws, and the track stays as it was.
    pub fn load(&mut self, map: &str) -> JsResult<()> {
        self.0.load(&Racing::read_map(map)?);
        Ok(())
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// The track, for a setup. Throws if it cannot be raced.
    pub fn map(&self) -> JsResult<Ts<GameMap>> {
        Ok(GameMap(serde_json::to_value(self.0.track()?)?).into_ts()?)
    }
}

impl TrackEditor {
    pub(super) fn draw(&self) -> Scene {
        let mut scene = draw_track(&self.0.checkpoints(), self.0.selected());
        if let Some(line) = self.0.line() {
            scene.add(Layer::Pieces, Ink::Seat(0), 0.8, Figure::line(line, LINE_WIDTH));
        }
        scene
    }
}
