//! The guide's figures, which only racing has.

use super::embed::assignments;
use super::forms::fields;
use super::{Field, Frame, JsResult, to_js_list};
use crate::arena::Seed;
use crate::game::Game;
use crate::games::racing::demos::{Demo, Handle, Narration, Timeline};
use crate::games::racing::rules::CHECKPOINT_RADIUS;
use crate::games::racing::{Racing, onto_field};
use crate::math::Vec2;
use crate::params::Settings;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A figure, as its reader has arranged it.
#[wasm_bindgen]
pub struct LiveDemo(Demo);

#[wasm_bindgen]
impl LiveDemo {
    /// From the attributes `figure`, `seed` and `options`.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, seed: &str, options: &str) -> JsResult<Self> {
        let mut demo = Demo::new(name, seed.parse::<Seed>()?.0)?;
        for assignment in assignments(options) {
            let (key, value) = Settings::split(&assignment)?;
            demo.set(key, value)?;
        }
        Ok(Self(demo))
    }

    /// The `options` that give this arrangement.
    pub fn options(&self) -> String {
        self.0.changes().join(" ")
    }

    /// The form of its parameters.
    pub fn fields(&self) -> JsResult<Vec<Ts<Field>>> {
        to_js_list(fields(self.0.settings()))
    }

    /// Its usual `controls`.
    pub fn controls(&self) -> String {
        self.0.controls().join(" ")
    }

    /// Changes a parameter.
    pub fn set(&mut self, key: &str, value: &str) -> JsResult<()> {
        Ok(self.0.set(key, value)?)
    }

    /// What can be dragged.
    pub fn handles(&self) -> JsResult<Vec<Ts<Handle>>> {
        to_js_list(self.0.handles())
    }

    /// Brings a handle as near to a point as it can go.
    pub fn drag(&mut self, handle: usize, to: Ts<Vec2>) -> JsResult<()> {
        self.0.drag(handle, to.to_rust()?);
        Ok(())
    }

    /// The time that it covers.
    pub fn timeline(&self) -> JsResult<Ts<Timeline>> {
        Ok(self.0.timeline().into_ts()?)
    }

    /// Its picture at a time.
    pub fn frame(&self, time: f64) -> Frame {
        Frame(self.0.draw(time))
    }

    /// What happens at a time.
    pub fn narrate(&self, time: f64) -> JsResult<Ts<Narration>> {
        Ok(self.0.narrate(time).into_ts()?)
    }
}

/// Each `key=value` of an `options` attribute, as a key and a value.
#[wasm_bindgen(js_name = splitOptions, unchecked_return_type = "[string, string][]")]
pub fn split_options(options: &str) -> JsResult<JsValue> {
    let assignments = assignments(options);
    let pairs: Result<Vec<_>, _> = assignments.iter().map(|assignment| Settings::split(assignment)).collect();
    Ok(serde_wasm_bindgen::to_value(&pairs?)?)
}

/// The checkpoints of a track file, to drag.
#[wasm_bindgen(js_name = checkpointHandles)]
pub fn checkpoint_handles(track: &str) -> JsResult<Vec<Ts<Handle>>> {
    let handle =
        |(index, &at)| Handle { label: format!("Checkpoint {index}"), at, radius: CHECKPOINT_RADIUS, value: at };
    to_js_list(Racing::read_map(track)?.checkpoints().iter().enumerate().map(handle))
}

/// The same track file with one checkpoint as near to a point as the field allows.
#[wasm_bindgen(js_name = dragCheckpoint)]
pub fn drag_checkpoint(track: &str, index: usize, to: Ts<Vec2>) -> JsResult<String> {
    let (mut track, Vec2 { x, y }) = (serde_json::to_value(Racing::read_map(track)?)?, onto_field(to.to_rust()?));
    track["checkpoints"][index] = vec![x as i32, y as i32].into();
    Ok(track.to_string())
}
