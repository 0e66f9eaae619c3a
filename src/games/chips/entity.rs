//! A chip or a droplet, and what can happen to one.
//!
//! The order of operations is the referee's. Equal radii bounce and all others eat, so the last bit matters.

use super::rules::{CENTRE, DROPLET_SPEED, EPSILON, HELPLESS_RADIUS, PUSH_SHARE};
use crate::math::Vec2;
use crate::physics::Body;
use std::f64::consts::PI;

/// A chip or a droplet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entity {
    /// Ids count up in order of creation, and are never used again.
    pub id: usize,
    /// The seat of a chip. A droplet has none.
    pub owner: Option<usize>,
    /// Its size, from which its mass follows.
    pub radius: f64,
    /// From the centre of the table.
    pub body: Body,
    /// The id of the chip that has just shed it. The two pass through each other.
    pub parent: Option<usize>,
}

fn radius_of(mass: f64) -> f64 {
    (mass / PI).sqrt()
}

impl Entity {
    /// One that has not just been shed.
    pub fn new(id: usize, owner: Option<usize>, radius: f64, position: Vec2, velocity: Vec2) -> Self {
        Self { id, owner, radius, body: Body { position, velocity }, parent: None }
    }

    /// Its area.
    pub fn mass(&self) -> f64 {
        self.radius * self.radius * PI
    }

    /// Whether it is big enough to push.
    pub fn can_push(&self) -> bool {
        self.radius > HELPLESS_RADIUS
    }

    /// Where it would be after so many turns with nothing in its way.
    pub fn position_after(&self, turns: f64) -> Vec2 {
        self.body.position + self.body.velocity * turns
    }

    /// How far its centre can be from the table's, along each axis, with its rim on the table.
    pub fn leeway(&self) -> Vec2 {
        CENTRE - Vec2::new(self.radius, self.radius)
    }

    /// Moves it just clear of any edge that it touches.
    pub fn keep_on_table(&mut self) {
        let (leeway, position) = (self.leeway(), &mut self.body.position);
        position.x = position.x.min(leeway.x - EPSILON).max(EPSILON - leeway.x);
        position.y = position.y.min(leeway.y - EPSILON).max(EPSILON - leeway.y);
    }

    pub(super) fn ignores(&self, other: &Self) -> bool {
        self.parent == Some(other.id) || other.parent == Some(self.id)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let (reach, offset) = (self.radius + other.radius, other.body.position - self.body.position);
        // The first test spares most pairs a square root.
        offset.length_squared() < reach * reach && offset.length() < reach - EPSILON
    }

    fn apply(&mut self, impulse: Vec2) {
        self.body.velocity += impulse * (1.0 / self.mass());
    }

    /// Gains speed along a unit vector, and gives the droplet that leaves the other way.
    pub(super) fn push(&mut self, direction: Vec2, droplet_id: usize) -> Self {
        let lost = self.mass() * PUSH_SHARE;
        self.radius = radius_of(self.mass() - lost);
        let mut droplet = Self { id: droplet_id, owner: None, radius: radius_of(lost), parent: Some(self.id), ..*self };
        droplet.body.position -= direction * (self.radius - droplet.radius);
        let impulse = direction * (DROPLET_SPEED * droplet.mass());
        self.apply(impulse);
        droplet.apply(impulse * -1.0);
        droplet
    }

    /// Takes in another's mass and momentum, and jumps to their centre of mass.
    pub(super) fn eat(&mut self, prey: &Self) {
        let (own, other) = (self.mass(), prey.mass());
        let mean = |a: Vec2, b: Vec2| (a * own + b * other) * (1.0 / (other + own));
        self.body.position = mean(self.body.position, prey.body.position);
        self.body.velocity = mean(self.body.velocity, prey.body.velocity);
        (self.radius, self.parent) = (radius_of(own + other), None);
    }

    /// An elastic bounce. Two that are already parting are left alone, unless `even_if_parting`.
    pub(super) fn bounce(&mut self, other: &mut Self, even_if_parting: bool) {
        let normal = (other.body.position - self.body.position).unit();
        let closing = normal.dot(self.body.velocity - other.body.velocity);
        let impulse = normal * (-2.0 * closing / (1.0 / self.mass() + 1.0 / other.mass()));
        if even_if_parting || impulse.dot(normal) <= 0.0 {
            self.apply(impulse);
            other.apply(impulse * -1.0);
        }
        (self.parent, other.parent) = (None, None);
    }
}
