//! The time trial, which only racing has.

use super::forms::fields;
use super::{Field, Frame, JsResult, read_setup, to_js_list};
use crate::arena::{Match, Setup};
use crate::error::Result;
use crate::game::Game;
use crate::games::racing::Racing;
use crate::games::racing::trial::{Breeding, Heat, Trial};
use crate::params::Settings;
use js_sys::{Function, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn read_breeding(assignments: &[String]) -> Result<Settings> {
    let mut settings = Settings::new(&Breeding::recommended());
    for assignment in assignments {
        let (key, value) = Settings::split(assignment)?;
        settings.set(key, value)?;
    }
    Ok(settings)
}

/// The form of a time trial's parameters, after some assignments such as "population=4".
#[wasm_bindgen(js_name = describeTrial)]
pub fn describe_trial(assignments: Vec<String>) -> JsResult<Vec<Ts<Field>>> {
    to_js_list(fields(&read_breeding(&assignments)?))
}

/// A time trial on one track. A worker's evolves, and the page's draws what that one reports.
#[wasm_bindgen]
pub struct TrialRun {
    trial: Trial,
    seed: i64,
    heats: Vec<Heat>,
}

#[wasm_bindgen]
impl TrialRun {
    /// On a setup's track, with its rules and seed.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> JsResult<Self> {
        let game = Match::resume(read_setup(&setup)?)?;
        let setup = &game.replay().setup;
        let track = Racing::read_map(&serde_json::to_string(&setup.map)?)?;
        let trial = Trial::new(&setup.read_options(game.game())?.read(), &track)?;
        Ok(Self { trial, seed: setup.seed.0, heats: Vec::new() })
    }

    /// Evolves to the end, and calls `report` with each generation's bytes for `accept`.
    pub fn evolve(&self, assignments: Vec<String>, report: &Function) -> JsResult<()> {
        self.trial.evolve(&read_breeding(&assignments)?.read(), self.seed, |heat| {
            let bytes = postcard::to_vec(&heat).expect("a generation is plain numbers");
            report.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..])).unwrap_throw();
        });
        Ok(())
    }

    /// Takes the next generation, and gives its best and mean lap time.
    pub fn accept(&mut self, bytes: &[u8]) -> JsResult<Vec<f64>> {
        let heat: Heat = postcard::from_bytes(bytes)?;
        let times = vec![heat.best, heat.mean];
        self.heats.push(heat);
        Ok(times)
    }

    /// The picture of a generation, or of the bare track until that has come.
    pub fn frame(&self, generation: usize) -> Frame {
        Frame(self.trial.draw(self.heats.get(generation)))
    }
}
