//! Poker chips and drops of oil, and their trails.

use super::moment::{MEMORY, Moment, Sprite, ink};
use crate::game::drawing::{Frame, arc, trail};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::math::Vec2;

/// How many spots go round a chip's edge.
const SPOTS: u8 = 6;
/// How long a chip takes to spin once, in turns.
const SPIN_TURNS: f64 = 90.0;
/// A droplet slower than this leaves no streak. Those of a map all are.
const STREAK_SPEED: f64 = 30.0;
const STREAK_TURNS: f64 = 0.45;

/// The right half of each seat's suit, from top to bottom: spade, diamond, club and heart. Shape tells seats apart
/// where colour cannot.
#[rustfmt::skip]
const SUITS: [&[[f64; 2]]; 4] = [
    &[[1.0, 0.0], [0.62, 0.36], [0.25, 0.74], [-0.05, 0.88], [-0.36, 0.82], [-0.55, 0.58], [-0.54, 0.32],
      [-0.36, 0.1], [-0.7, 0.17], [-0.95, 0.38]],
    &[[1.05, 0.0], [0.48, 0.35], [0.0, 0.8], [-0.48, 0.35], [-1.05, 0.0]],
    &[[0.98, 0.0], [0.9, 0.26], [0.68, 0.42], [0.42, 0.41], [0.2, 0.26], [0.26, 0.56], [0.14, 0.82], [-0.14, 0.96],
      [-0.42, 0.86], [-0.58, 0.6], [-0.53, 0.32], [-0.34, 0.1], [-0.7, 0.17], [-0.95, 0.38]],
    &[[0.45, 0.0], [0.72, 0.2], [0.82, 0.48], [0.7, 0.78], [0.42, 0.92], [0.08, 0.84], [-0.42, 0.44], [-0.95, 0.0]],
];

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for sprite in moment.sprites.iter().filter(|sprite| sprite.entity.owner.is_none()) {
        if sprite.entity.body.velocity.length() > STREAK_SPEED {
            trail(scene, Ink::Muted, &sprite.path, STREAK_TURNS, 0.8 * sprite.radius.min(10.0));
        }
        draw_droplet(scene, sprite.centre, sprite.radius);
    }
    for sprite in &moment.sprites {
        if let Some(seat) = sprite.entity.owner {
            trail(scene, Ink::Seat(seat), &sprite.path, MEMORY as f64, (0.4 * sprite.radius).min(12.0));
            draw_chip(scene, sprite, seat, moment.time / SPIN_TURNS + 0.07 * sprite.entity.id as f64);
        }
    }
}

/// A bead of oil, lit from the upper left, with a sheen on its far side.
fn draw_droplet(scene: &mut Scene, centre: Vec2, radius: f64) {
    let rim = (0.1 * radius).min(1.4);
    scene.add(Layer::Pieces, Ink::Background, 0.7, Figure::Disc { centre, radius });
    scene.add(Layer::Pieces, Ink::Muted, 0.42, Figure::Disc { centre, radius });
    scene.add(Layer::Pieces, Ink::Muted, 0.9, Figure::ring(centre, radius - rim / 2.0, rim));
    let sheen = |start: f64, sweep: f64| Figure::line(arc(centre, 0.72 * radius, start, sweep, 6), 0.11 * radius);
    scene.add(Layer::Pieces, Ink::Shield, 0.3, sheen(0.0, 0.25));
    scene.add(Layer::Pieces, Ink::Text, 0.55, sheen(0.56, 0.13));
}

/// `spin` is a share of a circle.
fn draw_chip(scene: &mut Scene, &Sprite { entity, centre, radius, .. }: &Sprite, seat: usize, spin: f64) {
    let ink = ink(&entity);
    scene.add(Layer::Bases, ink, 0.4, Figure::Glow { centre, radius: radius + (0.9 * radius).min(30.0) });
    scene.add(Layer::Pieces, Ink::Background, 1.0, Figure::Disc { centre, radius });
    // One that is too small to push is dimmed.
    scene.add(Layer::Pieces, ink, if entity.can_push() { 1.0 } else { 0.6 }, Figure::Disc { centre, radius });
    let spot = |index: u8| {
        let (start, sweep) = (spin + f64::from(index) / f64::from(SPOTS), 0.4 / f64::from(SPOTS));
        [arc(centre, 0.96 * radius, start, sweep, 3), arc(centre, 0.74 * radius, start + sweep, -sweep, 3)].concat()
    };
    scene.add(Layer::Pieces, Ink::Background, 0.85, Figure::Polygons((0..SPOTS).map(spot).collect()));
    scene.add(Layer::Pieces, Ink::Background, 0.85, Figure::Disc { centre, radius: 0.56 * radius });
    let inlay = Figure::Ring { centre, radius: 0.65 * radius, width: 0.04 * radius, dashed: true };
    scene.add(Layer::Pieces, Ink::Background, 0.5, inlay);

    let upright = Frame { origin: centre, forward: Vec2::new(0.0, -0.38 * radius) };
    let left = SUITS[seat].iter().rev().map(|&[up, right]| upright.point(up, -right));
    let suit = upright.points(SUITS[seat]).into_iter().chain(left).collect();
    scene.add(Layer::Pieces, ink, 1.0, Figure::Polygons(vec![suit]));
    scene.add(Layer::Pieces, ink, 1.0, Figure::Pointer(centre));
}
