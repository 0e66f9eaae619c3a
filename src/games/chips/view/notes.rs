//! The layers for debugging a bot: exact circles, velocities, targets, contacts and text.

use super::effects::{MAX_SHOWN, contact};
use super::moment::{MEMORY, Moment, Sprite, ink};
use crate::game::drawing::Frame;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::chips::Incident;
use crate::games::chips::rules::CENTRE;
use crate::math::Vec2;

const LINE_WIDTH: f64 = 1.1;
const TEXT_SIZE: f64 = 12.0;
/// Targets can be any distance away, and a very long dashed line stalls a browser.
const LONGEST_AIM: f64 = 2000.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for sprite in &moment.sprites {
        let (entity, position) = (&sprite.entity, sprite.entity.body.position + CENTRE);
        scene.add(Layer::HitCircles, Ink::Text, 0.9, Figure::ring(position, entity.radius, LINE_WIDTH));
        draw_velocity(scene, position, entity.radius, entity.body.velocity);
        draw_order(scene, moment, sprite);
        let text = format!("#{} {:.0}, {:.0}", entity.id, position.x, position.y);
        scene.add(Layer::Positions, Ink::Text, 1.0, label(sprite, 1.0, text));
    }
    let contacts = moment.incidents.iter().rev().filter(|(_, incident)| !matches!(incident, Incident::Push(_)));
    for &(start, incident) in contacts.take(MAX_SHOWN) {
        let left = moment.phase(start, MEMORY as f64).map_or(0.0, |phase| 1.0 - phase * phase);
        scene.add(Layer::Contacts, Ink::Text, left, Figure::Disc { centre: contact(incident), radius: 2.8 });
    }
}

/// Text below a piece if `side` is 1, and above it if that is -1.
fn label(sprite: &Sprite, side: f64, text: String) -> Figure {
    let side = Vec2::new(0.0, side);
    Figure::Text { at: sprite.centre + side * (sprite.radius + 3.0), side, size: TEXT_SIZE, text }
}

/// An arrow from the rim, as long as one turn's travel.
fn draw_velocity(scene: &mut Scene, position: Vec2, radius: f64, velocity: Vec2) {
    if velocity != Vec2::ZERO {
        let rim = position + velocity.unit() * radius;
        let head = Frame { origin: rim + velocity, forward: velocity.unit() * 4.0 };
        let lines = vec![vec![rim, head.origin], head.chevron()];
        scene.add(Layer::Velocities, Ink::Text, 0.85, Figure::Lines { lines, width: LINE_WIDTH, dashed: false });
    }
}

fn draw_order(scene: &mut Scene, moment: &Moment, sprite: &Sprite) {
    let Some(order) = moment.round.played.iter().find(|order| order.chip == sprite.entity.id) else { return };
    let (from, ink) = (sprite.centre, ink(&sprite.entity));
    if let Some(target) = order.target {
        let distance = from.distance(target);
        let to = from + Vec2::from_angle((target - from).angle()) * distance.min(LONGEST_AIM);
        scene.add(
            Layer::Targets,
            ink,
            0.6,
            Figure::Lines { lines: vec![vec![from, to]], width: LINE_WIDTH, dashed: true },
        );
        scene.add(Layer::Targets, ink, f64::from(distance <= LONGEST_AIM), Figure::ring(to, 4.5, 1.5));
    }
    if !order.message.is_empty() {
        scene.add(Layer::Messages, ink, 1.0, label(sprite, -1.0, order.message.clone()));
    }
}
