//! Xylo's test of the simulator: a state that is only ever simulated, beside the one that is read.
//!
//! It takes the opponents to wait. Against one that does, the two should agree for hundreds of turns.

use crate::game::Thinking;
use crate::game::scene::{Figure, Ink, Layer};
use crate::games::chips::bots::sight::Sight;
use crate::games::chips::rules::CENTRE;
use crate::games::chips::{Answer, Entity, World};
use crate::math::Vec2;

/// In units. The input has six decimals, and each bounce magnifies their error.
const TOLERANCE: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub is_wanted: bool,
    simulated: Option<World>,
    /// How many turns the two have agreed for.
    streak: usize,
    /// How they last compared, in words.
    verdict: String,
    /// What was simulated, if it was wrong.
    mistaken: Vec<Entity>,
}

impl Audit {
    /// Simulates a turn. After a difference it starts again from what was read.
    pub fn predict(&mut self, sight: &Sight, answer: &Answer) {
        let start = self.simulated.take();
        if self.is_wanted {
            let world = sight.pushed(start.unwrap_or_else(|| sight.world.clone()), answer);
            self.simulated.insert(world).travel(&mut |_, _| {});
        }
    }

    pub fn compare(&mut self, read: &World) {
        (self.verdict, self.mistaken) = Default::default();
        let Some(simulated) = self.simulated.take() else { return };
        if let Some(difference) = difference(&simulated.entities, &read.entities) {
            (self.streak, self.verdict, self.mistaken) = (0, difference, simulated.entities);
        } else {
            self.streak += 1;
            (self.verdict, self.simulated) = (format!("no difference for {} turns", self.streak), Some(simulated));
        }
    }

    pub fn log(&self) {
        if self.is_wanted && !self.verdict.is_empty() {
            eprintln!("self-check: {}", self.verdict);
        }
    }

    pub fn draw(&self, thinking: &mut Thinking) {
        if !self.is_wanted || self.verdict.is_empty() {
            return;
        }
        for &Entity { body, radius, .. } in &self.mistaken {
            let ring = Figure::Ring { centre: body.position + CENTRE, radius, width: 1.0, dashed: true };
            thinking.draw(Layer::PredictionError, Ink::Own, 0.8, ring);
        }
        let (at, text) = (Vec2::new(CENTRE.x, 6.0), format!("Self-check: {}", self.verdict));
        thinking.draw(Layer::Messages, Ink::Own, 1.0, Figure::Text { at, side: Vec2::new(0.0, 1.0), size: 12.0, text });
    }
}

/// How two lists differ in count, or else at worst in position, velocity and size. New ids cannot be foreseen, so the
/// entities are paired by their order.
fn difference(simulated: &[Entity], read: &[Entity]) -> Option<String> {
    if simulated.len() != read.len() {
        return Some(format!("simulated {} entities, and read {}", simulated.len(), read.len()));
    }
    let worst =
        |gap: fn(&Entity, &Entity) -> f64| simulated.iter().zip(read).map(|(a, b)| gap(a, b)).fold(0.0, f64::max);
    let position = worst(|a, b| a.body.position.distance(b.body.position));
    let velocity = worst(|a, b| a.body.velocity.distance(b.body.velocity));
    let size = worst(|a, b| (a.radius - b.radius).abs());
    (position.max(velocity).max(size) > TOLERANCE)
        .then(|| format!("off by {position:.2} in position, {velocity:.2} in velocity and {size:.2} in radius"))
}
