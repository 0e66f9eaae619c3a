//! Driving a pod by hand, which only racing has.

use super::{Frame, JsResult, LiveMatch};
use crate::error::{Error, Result};
use crate::game::scene::{Figure, Ink, Layer};
use crate::games::racing::rules::{CHECKPOINT_RADIUS, POD_RADIUS};
use crate::games::racing::{Controls, Driver};
use crate::math::Vec2;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The person's. Its first pod is then the first piece.
const SEAT: usize = 0;

/// The first seat of a race, played by a person from the first turn on.
#[wasm_bindgen]
pub struct Cockpit(Driver);

#[wasm_bindgen]
impl Cockpit {
    /// Joins a race that has not begun.
    #[wasm_bindgen(constructor)]
    pub fn new(race: &LiveMatch) -> JsResult<Self> {
        let options = race.game().replay().setup.options.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        Ok(Self(Driver::new(race.game().game().read_options(options)?.read(), &input(race)?)?))
    }

    /// Hands in the move for the turn being played. Call it once a turn.
    pub fn drive(&mut self, race: &mut LiveMatch, controls: Ts<Controls>) -> JsResult<()> {
        if race.turns() > 0 {
            self.0.observe(&input(race)?)?;
        }
        race.offer(SEAT, self.0.answer(controls.to_rust()?).to_string());
        Ok(())
    }

    /// Whether the pod still has its boost.
    #[wasm_bindgen(getter, js_name = canBoost)]
    pub fn can_boost(&self) -> bool {
        !self.0.pod().boost_spent
    }

    /// Whether the league has shields.
    #[wasm_bindgen(getter, js_name = canShield)]
    pub fn can_shield(&self) -> bool {
        self.0.can_shield()
    }

    /// Marks the person's pod and its next checkpoint.
    pub fn mark(&self, frame: &mut Frame) {
        let (scene, checkpoint) = (&mut frame.0, self.0.checkpoint());
        let (pod, radius) = (scene.pieces[0], 1.5 * POD_RADIUS);
        // The roles are a bot's, and the person has none.
        scene.shapes.retain(|shape| (shape.layer, shape.ink) != (Layer::Roles, Ink::Seat(SEAT)));
        let way = Figure::Lines { lines: vec![vec![pod, checkpoint]], width: 24.0, dashed: true };
        scene.add(Layer::Map, Ink::Seat(SEAT), 0.5, way);
        scene.add(
            Layer::Map,
            Ink::Seat(SEAT),
            0.5,
            Figure::Glow { centre: checkpoint, radius: 2.5 * CHECKPOINT_RADIUS },
        );
        scene.add(Layer::Map, Ink::Seat(SEAT), 1.0, Figure::ring(checkpoint, CHECKPOINT_RADIUS, 80.0));
        scene.add(Layer::Pieces, Ink::Seat(SEAT), 1.0, Figure::Pointer(checkpoint));
        scene.add(Layer::Pieces, Ink::Text, 0.9, Figure::ring(pod, radius, 45.0));
        let (at, side) = (pod - Vec2::new(0.0, radius), Vec2::new(0.0, -1.2));
        scene.add(Layer::Pieces, Ink::Text, 1.0, Figure::Text { at, side, size: 300.0, text: "You".into() });
    }
}

fn input(race: &LiveMatch) -> Result<String> {
    race.game().table().input(race.turns(), SEAT).ok_or_else(|| Error::new("the race is over"))
}
