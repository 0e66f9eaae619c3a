//! Jets, gulps, ripples and flashes.

use super::moment::{Moment, ink};
use crate::game::drawing::{Frame, arc, ease_out};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::chips::rules::CENTRE;
use crate::games::chips::{Entity, Incident};
use crate::math::Vec2;
use std::f64::consts::TAU;

// In turns.
const JET_TURNS: f64 = 1.4;
const RIPPLE_TURNS: f64 = 1.8;
const FLASH_TURNS: f64 = 1.2;
const SHATTER_TURNS: f64 = 3.0;

/// The most incidents that show at once. Equal chips that overlap can bounce at every sub-step.
pub(super) const MAX_SHOWN: usize = 150;
const SHARDS: u8 = 10;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for &(start, incident) in moment.incidents.iter().rev().take(MAX_SHOWN) {
        let phase = |turns: f64| moment.phase(start, turns);
        match incident {
            Incident::Push([chip, droplet]) => {
                phase(JET_TURNS).inspect(|phase| draw_jet(scene, moment, chip, droplet, *phase));
            }
            Incident::Meal([_, prey, grown]) if prey.radius > 0.0 => {
                moment.gulp(start).inspect(|phase| draw_gulp(scene, moment, prey, grown, *phase));
                phase(RIPPLE_TURNS).inspect(|phase| draw_ripple(scene, moment, prey, grown, *phase));
                if prey.owner.is_some() && prey.owner != grown.owner {
                    phase(SHATTER_TURNS).inspect(|phase| draw_shards(scene, prey, *phase));
                }
            }
            Incident::Fall(lost) => {
                phase(FLASH_TURNS).inspect(|phase| draw_flash(scene, contact(incident), 2.0 * lost.radius, *phase));
                phase(SHATTER_TURNS).inspect(|phase| draw_shards(scene, lost, *phase));
            }
            Incident::Bounce([entity, _]) | Incident::Rebound(entity @ Entity { owner: Some(_), .. }) => {
                phase(FLASH_TURNS).inspect(|phase| draw_flash(scene, contact(incident), entity.radius, *phase));
            }
            _ => {}
        }
    }
}

/// Where an incident happened, in the picture's coordinates.
pub(super) fn contact(incident: &Incident) -> Vec2 {
    let (entity, toward) = match incident {
        Incident::Push([a, b]) | Incident::Bounce([a, b]) | Incident::Meal([a, b, _]) => {
            (a, b.body.position - a.body.position)
        }
        Incident::Rebound(entity) | Incident::Fall(entity) => {
            let Vec2 { x, y } = entity.body.position;
            let is_at_a_side = CENTRE.x - x.abs() < CENTRE.y - y.abs();
            (entity, if is_at_a_side { Vec2::new(x, 0.0) } else { Vec2::new(0.0, y) })
        }
    };
    CENTRE + entity.body.position + toward.unit() * entity.radius
}

/// Where an entity is drawn now and how big, if it is still there.
fn present(moment: &Moment, entity: &Entity) -> Option<(Vec2, f64)> {
    moment.sprites.iter().find(|sprite| sprite.entity.id == entity.id).map(|sprite| (sprite.centre, sprite.radius))
}

/// A spray behind a chip that has pushed.
fn draw_jet(scene: &mut Scene, moment: &Moment, chip: &Entity, droplet: &Entity, phase: f64) {
    let Some((origin, radius)) = present(moment, chip) else { return };
    let (back, left) = ((droplet.body.position - chip.body.position).unit(), 1.0 - phase);
    let length = (8.0 + 0.9 * radius).min(40.0) * (0.4 + ease_out(phase));
    let nozzle = Frame { origin: origin + back * (0.9 * radius), forward: back * length };
    let plume = nozzle.points(&[[0.0, -0.22], [0.45, -0.2], [1.15, 0.0], [0.45, 0.2], [0.0, 0.22]]);
    scene.add(Layer::Thrust, ink(chip), 0.7 * left, Figure::Glow { centre: nozzle.point(0.35, 0.0), radius: length });
    scene.add(Layer::Thrust, Ink::Flash, 0.8 * left * left, Figure::Polygons(vec![plume]));
    let wave = |gap: f64| arc(origin, radius + gap * length, back.angle() / TAU - 0.07, 0.14, 6);
    let waves = Figure::Lines { lines: vec![wave(0.35), wave(0.7)], width: 1.6, dashed: false };
    scene.add(Layer::Thrust, ink(chip), left, waves);
}

/// The prey shrinks into its eater.
fn draw_gulp(scene: &mut Scene, moment: &Moment, prey: &Entity, grown: &Entity, phase: f64) {
    let Some((mouth, _)) = present(moment, grown) else { return };
    let centre = mouth + (prey.body.position - grown.body.position) * (1.0 - phase);
    scene.add(Layer::Bases, ink(prey), 0.8, Figure::Disc { centre, radius: prey.radius * (1.0 - 0.6 * phase) });
}

/// A ring spreads from an eater, stronger for a bigger meal.
fn draw_ripple(scene: &mut Scene, moment: &Moment, prey: &Entity, grown: &Entity, phase: f64) {
    let Some((centre, radius)) = present(moment, grown) else { return };
    let strength = (1.0 - phase) * (1.6 * prey.radius / grown.radius).min(1.0);
    let ring = Figure::ring(centre, radius + (4.0 + 0.6 * prey.radius) * ease_out(phase), 0.8 + 2.5 * strength);
    scene.add(Layer::Pieces, ink(grown), 0.8 * strength, ring);
}

/// The pieces of something lost fly apart.
fn draw_shards(scene: &mut Scene, lost: &Entity, phase: f64) {
    let (centre, reach) = (lost.body.position + CENTRE, lost.radius + (8.0 + 0.8 * lost.radius) * ease_out(phase));
    let shard = |index: u8| {
        let radius = reach * if index.is_multiple_of(2) { 1.0 } else { 0.8 };
        arc(centre, radius, f64::from(index) / f64::from(SHARDS), 0.045 * (1.0 - phase), 2)
    };
    let width = (0.22 * lost.radius).min(6.0);
    let shards = Figure::Lines { lines: (0..SHARDS).map(shard).collect(), width, dashed: false };
    scene.add(Layer::Pieces, ink(lost), 0.9 * (1.0 - phase), shards);
}

fn draw_flash(scene: &mut Scene, centre: Vec2, size: f64, phase: f64) {
    let (size, left) = (8.0 + (0.6 * size).min(30.0), 1.0 - phase);
    scene.add(Layer::Pieces, Ink::Flash, left * left, Figure::Glow { centre, radius: size });
    scene.add(Layer::Pieces, Ink::Flash, 0.5 * left, Figure::ring(centre, size * (0.3 + 0.6 * ease_out(phase)), 1.2));
}
