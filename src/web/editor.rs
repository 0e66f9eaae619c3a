//! The track editor, which only racing has.

use super::{GameMap, JsResult, LiveMatch};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::game::Game;
use crate::games::racing::view::draw_track;
use crate::games::racing::{Editor, Racing};
use crate::math::Vec2;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Of the freehand line, in map units.
const LINE_WIDTH: f64 = 70.0;

/// What the editor's controls show.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorStatus {
    /// How many checkpoints there are.
    pub count: usize,
    /// The checkpoint last added or pressed.
    pub selected: Option<usize>,
    /// Whether there is a change to undo.
    pub can_undo: bool,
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

    /// What the controls show.
    pub fn status(&self) -> JsResult<Ts<EditorStatus>> {
        let status = EditorStatus {
            count: self.0.checkpoints().len(),
            selected: self.0.selected(),
            can_undo: self.0.can_undo(),
            is_drawing: self.0.line().is_some(),
        };
        Ok(status.into_ts()?)
    }

    /// Whether a press would pick a checkpoint up.
    #[wasm_bindgen(js_name = isOnCheckpoint)]
    pub fn is_on_checkpoint(&self, point: Ts<Vec2>, slop: f64) -> JsResult<bool> {
        Ok(self.0.checkpoint_at(point.to_rust()?, slop).is_some())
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
        let track = Racing::read_map(&serde_json::to_string(&race.game().replay().setup.map)?)?;
        self.0.replace(track.checkpoints().into());
        Ok(())
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.0.undo();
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
