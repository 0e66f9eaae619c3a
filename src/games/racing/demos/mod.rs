//! The guide's figures: small scenes with handles to drag, played by the referee's physics and the bots' search.

mod billiards;
mod bounce;
mod chalk;
mod evolution;
mod handle;
mod movement;
mod turn;

pub use handle::Handle;

use crate::error::{Error, Result};
use crate::game::scene::Scene;
use crate::math::Vec2;
use crate::params::Settings;
use handle::Handles;
use serde::Serialize;
use std::cell::OnceCell;

const KINDS: [&Kind; 4] = [&movement::KIND, &bounce::KIND, &turn::KIND, &evolution::KIND];

/// The far corner of every figure. A pod is then large enough for a finger on a phone.
const SIZE: Vec2 = Vec2::new(8000.0, 4500.0);

/// One sort of figure.
struct Kind {
    name: &'static str,
    /// The parameters that get controls unless others are asked for.
    controls: &'static [&'static str],
    settings: fn() -> Settings,
    handles: fn() -> Handles,
    /// Plays out what the handles, the settings and a seed say.
    play: fn(&Handles, &Settings, i64) -> Box<dyn Run>,
}

/// What happens from one arrangement.
trait Run {
    fn timeline(&self) -> Timeline;
    fn draw(&self, scene: &mut Scene, time: f64);
    fn narrate(&self, time: f64) -> Narration;
}

/// The time that a figure covers.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Timeline {
    /// The times worth stopping at, in order, from 0 to the end.
    pub stops: Vec<f64>,
    /// How many equal steps a slider over it has.
    pub ticks: usize,
    /// How long it takes to watch.
    pub seconds: f64,
    /// For a search, by generation: this run's best score.
    pub best: Vec<f64>,
    /// The mean of that over many runs.
    pub typical: Vec<f64>,
}

/// One moment of a figure in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Narration {
    /// Which moment it is.
    pub title: String,
    /// What happens, with its numbers.
    pub text: String,
}

/// A figure, as its reader has arranged it.
pub struct Demo {
    kind: &'static Kind,
    settings: Settings,
    handles: Handles,
    seed: i64,
    /// Played when first looked at, so that several changes cost one run.
    run: OnceCell<Box<dyn Run>>,
}

impl Demo {
    /// The figure of that name, in its first arrangement.
    pub fn new(name: &str, seed: i64) -> Result<Self> {
        let Some(kind) = KINDS.into_iter().find(|kind| kind.name.eq_ignore_ascii_case(name)) else {
            return Err(Error::unknown("figure", name, KINDS.map(|kind| kind.name)));
        };
        Ok(Self { kind, settings: (kind.settings)(), handles: (kind.handles)(), seed, run: OnceCell::new() })
    }

    /// Its parameters.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The keys of those that get controls unless others are asked for.
    pub fn controls(&self) -> &'static [&'static str] {
        self.kind.controls
    }

    /// What can be dragged.
    pub fn handles(&self) -> Vec<Handle> {
        self.handles.list()
    }

    /// Brings a handle as near to a point as it can go.
    pub fn drag(&mut self, handle: usize, to: Vec2) {
        self.handles.drag(handle, to);
        self.run.take();
    }

    /// Sets a parameter, or a handle to `X/Y`. A refusal leaves everything as it was.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match self.handles.find(key) {
            Some(handle) => self.handles.set(handle, value)?,
            None => self.settings.set(key, value)?,
        }
        self.run.take();
        Ok(())
    }

    /// Each `key=value` that leads from the first arrangement to this one.
    pub fn changes(&self) -> Vec<String> {
        let changed = self.settings.iter().filter(|(param, value)| *value != param.default);
        let settings = changed.map(|(param, value)| format!("{}={}", param.key, param.format(value)));
        settings.chain(self.handles.changes_from(&(self.kind.handles)())).collect()
    }

    /// The time that it covers.
    pub fn timeline(&self) -> Timeline {
        self.run().timeline()
    }

    /// Its picture at a time within that.
    pub fn draw(&self, time: f64) -> Scene {
        let mut scene = Scene { size: SIZE, ..Scene::default() };
        chalk::paper(&mut scene);
        self.run().draw(&mut scene, time);
        self.handles.draw(&mut scene);
        scene
    }

    /// What happens at that time.
    pub fn narrate(&self, time: f64) -> Narration {
        self.run().narrate(time)
    }

    fn run(&self) -> &dyn Run {
        self.run.get_or_init(|| (self.kind.play)(&self.handles, &self.settings, self.seed)).as_ref()
    }
}
