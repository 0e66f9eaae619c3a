//! One instant of a race, with just enough of its past for trails and fading effects.

use super::motion::Motion;
use crate::game::drawing::Frame;
use crate::game::scene::Ink;
use crate::games::racing::rules::POD_RADIUS;
use crate::games::racing::{Race, World};
use crate::math::Vec2;

/// How many turns anything lingers in the picture. It bounds the cost of drawing, however long the race.
pub(super) const MEMORY: usize = 12;

pub(super) struct Moment<'a> {
    /// The turn under way, then those before it.
    pub turns: Vec<Motion<'a>>,
    /// How far through the turn under way.
    pub fraction: f64,
}

impl<'a> Moment<'a> {
    pub fn new(history: &'a [Race], fraction: f64) -> Self {
        let ends = (history.len().min(2)..=history.len()).rev().take(MEMORY + 1);
        Self { turns: ends.map(|end| Motion::last_of(&history[..end])).collect(), fraction: fraction.clamp(0.0, 1.0) }
    }

    /// The turn under way.
    pub fn turn(&self) -> &Motion<'a> {
        &self.turns[0]
    }

    /// The latest exact state that is not in the future.
    pub fn world(&self) -> &'a World {
        if self.fraction < 1.0 { self.turn().before } else { self.turn().after }.world()
    }

    /// In turns since the start of the race.
    pub fn time(&self) -> f64 {
        self.turn().start() + self.fraction
    }

    pub fn pods(&self) -> std::ops::Range<usize> {
        0..self.world().pods().len()
    }

    pub fn ink(&self, pod: usize) -> Ink {
        Ink::Seat(self.turn().seat_of(pod))
    }

    pub fn position(&self, pod: usize) -> Vec2 {
        self.turn().position(pod, self.fraction)
    }

    /// On a pod and facing as it does, in pod radii.
    pub fn frame(&self, pod: usize) -> Frame {
        let forward = Vec2::from_angle(self.turn().heading(pod, self.fraction)) * POD_RADIUS;
        Frame { origin: self.position(pod), forward }
    }

    /// How far along, from 0 to 1, an effect is that starts at a time and lasts some turns. Nothing outside that span.
    pub fn phase(&self, start: f64, turns: f64) -> Option<f64> {
        Some((self.time() - start) / turns).filter(|phase| (0.0..1.0).contains(phase))
    }
}
