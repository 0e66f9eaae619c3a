//! The points of a figure that its reader can move.

use super::{SIZE, chalk};
use crate::error::{Error, Result, quote};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::POD_RADIUS;
use crate::math::Vec2;
use crate::physics::Body;
use serde::Serialize;

const KNOB_RADIUS: f64 = 110.0;

/// Something to drag.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Handle {
    /// What it is.
    pub label: String,
    /// Where it is drawn.
    pub at: Vec2,
    /// How large it is drawn.
    pub radius: f64,
    /// The position or the velocity that it stands for.
    pub value: Vec2,
}

#[derive(Clone, Copy)]
enum Role {
    /// The centre of a circle with this radius.
    Place(f64),
    /// The velocity of the place before it, as an arrow that covers so many turns.
    Velocity(f64),
}

struct Point {
    label: String,
    ink: Ink,
    role: Role,
    /// In whole units, as between the turns of a game.
    value: Vec2,
}

impl Point {
    fn key(&self) -> String {
        self.label.to_lowercase().replace(' ', "_")
    }
}

/// All the handles of a figure. Each stays inside its picture.
#[derive(Default)]
pub(super) struct Handles(Vec<Point>);

impl Handles {
    pub fn place(mut self, label: &str, ink: Ink, at: [i32; 2], radius: f64) -> Self {
        self.0.push(Point { label: label.into(), ink, role: Role::Place(radius), value: at.into() });
        self
    }

    /// Two handles: a pod, and the tip of an arrow that covers so many `turns`.
    pub fn pod(self, label: &str, ink: Ink, [at, velocity]: [[i32; 2]; 2], turns: f64) -> Self {
        let mut handles = self.place(label, ink, at, POD_RADIUS);
        let label = format!("{label} velocity");
        handles.0.push(Point { label, ink, role: Role::Velocity(turns), value: velocity.into() });
        handles
    }

    pub fn value(&self, handle: usize) -> Vec2 {
        self.0[handle].value
    }

    /// Of a pod. Pods come before the other handles.
    pub fn body(&self, pod: usize) -> Body {
        Body { position: self.value(2 * pod), velocity: self.value(2 * pod + 1) }
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|point| point.key().eq_ignore_ascii_case(key.trim()))
    }

    pub fn list(&self) -> Vec<Handle> {
        let handle = |(index, point): (usize, &Point)| {
            let radius = if let Role::Place(radius) = point.role { radius } else { KNOB_RADIUS };
            Handle { label: point.label.clone(), at: self.spot(index, point.value), radius, value: point.value }
        };
        self.0.iter().enumerate().map(handle).collect()
    }

    pub fn drag(&mut self, handle: usize, to: Vec2) {
        self.0[handle].value = match self.0[handle].role {
            Role::Place(radius) => inside(to, radius).round(),
            Role::Velocity(turns) => ((inside(to, 0.0) - self.value(handle - 1)) / turns).round(),
        };
        if let Some(Point { role: Role::Velocity(_), value, .. }) = self.0.get(handle + 1) {
            self.drag(handle + 1, self.spot(handle + 1, *value));
        }
    }

    pub fn set(&mut self, handle: usize, text: &str) -> Result<()> {
        let numbers: Vec<_> = text.split('/').map(|number| number.trim().parse::<i32>()).collect();
        let [Ok(x), Ok(y)] = numbers[..] else {
            let key = self.0[handle].key();
            return Err(Error::new(format!("{key} takes two whole numbers, as in 500/200, not {}", quote(text))));
        };
        self.drag(handle, self.spot(handle, [x, y].into()));
        Ok(())
    }

    pub fn changes_from(&self, first: &Self) -> Vec<String> {
        let has_changed = |index: usize| self.value(index) != first.value(index);
        // Moving a pod can shorten its arrow, so that is always given after it.
        let is_needed = |&(index, point): &(usize, &Point)| {
            has_changed(index) || matches!(point.role, Role::Velocity(_)) && has_changed(index - 1)
        };
        let needed = self.0.iter().enumerate().filter(is_needed);
        needed.map(|(_, point)| format!("{}={}/{}", point.key(), point.value.x + 0.0, point.value.y + 0.0)).collect()
    }

    pub fn draw(&self, scene: &mut Scene) {
        for (index, &Point { ink, role, value, .. }) in self.0.iter().enumerate() {
            let centre = self.spot(index, value);
            match role {
                Role::Place(radius) => chalk::outline(scene, centre, radius, ink),
                Role::Velocity(_) => {
                    scene.add(Layer::Targets, ink, 0.8, Figure::line([self.value(index - 1), centre], chalk::LINE));
                    scene.add(Layer::Roles, Ink::Background, 1.0, Figure::Disc { centre, radius: KNOB_RADIUS });
                    scene.add(Layer::Roles, ink, 1.0, Figure::ring(centre, KNOB_RADIUS, 1.6 * chalk::LINE));
                }
            }
        }
    }

    /// Where a handle would be with that value.
    fn spot(&self, handle: usize, value: Vec2) -> Vec2 {
        match self.0[handle].role {
            Role::Place(_) => value,
            Role::Velocity(turns) => self.value(handle - 1) + value * turns,
        }
    }
}

fn inside(point: Vec2, margin: f64) -> Vec2 {
    Vec2::new(point.x.clamp(margin, SIZE.x - margin), point.y.clamp(margin, SIZE.y - margin))
}
