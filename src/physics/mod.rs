//! Swept circles: contact times and impulses, in the order of operations of CodinGame's servers.

mod lanes;

pub use lanes::{Approach, TINY};

use crate::math::Vec2;

/// A moving point. Radius and mass belong to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The centre.
    pub position: Vec2,
    /// Units per turn.
    pub velocity: Vec2,
}

/// How far beyond touching two overlapping bodies are pushed, so that one contact is not found twice.
const CLEARANCE: f64 = 0.00001;

/// In how many turns the centres come within `reach`, if ever. Bodies already that close touch at once, even when
/// they are moving apart.
pub fn contact_time(a: Body, b: Body, reach: f64) -> Option<f64> {
    approach(a, b, reach, |discriminant| discriminant >= 0.0)
}

/// As [`contact_time`], but paths that only graze do not touch.
pub fn crossing_time(a: Body, b: Body, reach: f64) -> Option<f64> {
    approach(a, b, reach, |discriminant| discriminant > 0.0)
}

#[inline]
fn approach(a: Body, b: Body, reach: f64, meets: impl Fn(f64) -> bool) -> Option<f64> {
    let (offset, drift) = (b.position - a.position, b.velocity - a.velocity);
    let gap = offset.length_squared() - reach * reach;
    if gap <= 0.0 {
        return Some(0.0);
    }
    let (along, speed_squared) = (offset.dot(drift), drift.length_squared());
    let discriminant = along * along - speed_squared * gap;
    (along <= 0.0 && speed_squared > 0.0 && meets(discriminant)).then(|| (-along - discriminant.sqrt()) / speed_squared)
}

/// An elastic bounce whose second half is at least `minimum`, after which the centres are at least `reach` apart.
/// Returns the impulse.
pub fn bounce([a, b]: [&mut Body; 2], inverse_masses: [f64; 2], reach: f64, minimum: f64) -> f64 {
    let offset = b.position - a.position;
    let (normal, distance) = (offset.unit(), offset.length());
    let half = normal.dot(a.velocity - b.velocity) / (inverse_masses[0] + inverse_masses[1]);
    let impulse = half + half.max(minimum);
    a.velocity -= normal * impulse * inverse_masses[0];
    b.velocity += normal * impulse * inverse_masses[1];
    if distance <= reach {
        let push = normal * ((reach - distance) / 2.0 + CLEARANCE);
        a.position -= push;
        b.position += push;
    }
    impulse
}

/// Whether the segment between two points passes strictly inside a circle.
pub fn segment_enters(from: Vec2, to: Vec2, centre: Vec2, radius: f64) -> bool {
    let path = to - from;
    let length_squared = path.length_squared();
    let fraction = if length_squared > 0.0 { (centre - from).dot(path) / length_squared } else { 0.0 };
    (from.lerp(to, fraction.clamp(0.0, 1.0)) - centre).length_squared() < radius * radius
}
