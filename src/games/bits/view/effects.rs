//! Spells, goals, grabs and impacts.

use super::moment::{MEMORY, Moment};
use crate::game::drawing::{Frame, arc, ease_out};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::bits::rules::{POLES, scorer};
use crate::games::bits::{Collision, Kind, Spell};
use crate::math::Vec2;

const FLASH_TURNS: f64 = 2.0;
const GOAL_TURNS: f64 = 6.0;
/// Between the arrowheads that flow along a spell.
const FLOW_SPACING: f64 = 420.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for (wizard, spell, charm) in moment.world().spells() {
        if moment.visible().any(|id| id == charm.target) {
            draw_spell(scene, moment, wizard, spell, charm.target);
        }
    }
    for (phase, collision, places) in moment.collisions(GOAL_TURNS) {
        if let Collision::Goal(snaffle) = collision {
            let (centre, left) = (places[snaffle], 1.0 - phase);
            let ink = Ink::Seat(scorer(centre.x));
            scene.add(Layer::Pieces, ink, 0.8 * left, Figure::Glow { centre, radius: 2200.0 });
            scene.add(Layer::Pieces, Ink::Flash, left * left, Figure::Glow { centre, radius: 700.0 });
            for reach in [900.0, 1700.0] {
                scene.add(Layer::Pieces, ink, left, Figure::ring(centre, 150.0 + reach * ease_out(phase), 60.0 * left));
            }
        }
    }
    for (phase, collision, places) in moment.collisions(FLASH_TURNS) {
        let left = 1.0 - phase;
        if let Collision::Grab(wizard, _) = collision {
            let ring = Figure::ring(moment.position(wizard), Kind::Wizard.radius() * (1.0 + 0.6 * left), 30.0);
            scene.add(Layer::Pieces, Ink::Prize, 0.8 * left, ring);
        } else if let Some(centre) = contact(moment, collision, places) {
            scene.add(Layer::Pieces, Ink::Flash, 0.8 * left * left, Figure::Glow { centre, radius: 450.0 });
            scene.add(
                Layer::Pieces,
                Ink::Flash,
                0.4 * left,
                Figure::ring(centre, 80.0 + 300.0 * ease_out(phase), 20.0),
            );
        }
    }
    for (phase, collision, places) in moment.collisions(MEMORY as f64) {
        if let Some(centre) = contact(moment, collision, places) {
            scene.add(Layer::Contacts, Ink::Text, 1.0 - phase * phase, Figure::Disc { centre, radius: 55.0 });
        }
    }
}

/// Where two solid circles touched.
fn contact(moment: &Moment, collision: Collision, places: &[Vec2]) -> Option<Vec2> {
    let (id, other) = match collision {
        Collision::Bodies(id, other) => (id, places[other]),
        Collision::Pole(id, pole) => (id, POLES[pole]),
        _ => return None,
    };
    Some(places[id] + (other - places[id]).unit() * moment.world().kind(id).radius())
}

/// A beam from the caster. Arrowheads flow the way that it pushes, and a cage shows a spell that does not push.
fn draw_spell(scene: &mut Scene, moment: &Moment, wizard: usize, spell: Spell, target: usize) {
    let (from, to, radius) = (moment.position(wizard), moment.position(target), moment.world().kind(target).radius());
    scene.add(Layer::Bases, moment.ink(wizard), 0.16, Figure::line([from, to], 130.0));
    scene.add(Layer::Bases, Ink::Spell, 0.5, Figure::Glow { centre: to, radius: radius + 400.0 });
    if spell.strength() == 0.0 {
        let cage = match spell {
            Spell::Petrificus => Figure::line(arc(to, 1.2 * radius + 120.0, 0.25, 1.0, 6), 36.0),
            _ => Figure::Ring { centre: to, radius: radius + 140.0, width: 30.0, dashed: true },
        };
        scene.add(Layer::Pieces, Ink::Spell, 0.9, cage);
    } else {
        let (source, sink) = if spell.strength() > 0.0 { (from, to) } else { (to, from) };
        let (along, count) = ((sink - source).unit(), (from.distance(to) / FLOW_SPACING) as u32);
        let head = |index: u32| {
            let origin = source + along * ((f64::from(index) + moment.fraction) * FLOW_SPACING);
            Frame { origin, forward: along * 90.0 }.chevron()
        };
        let lines = (0..count).map(head).collect();
        scene.add(Layer::Bases, Ink::Spell, 0.9, Figure::Lines { lines, width: 28.0, dashed: false });
    }
    let (at, side) = (from - Vec2::new(0.0, 1.3 * Kind::Wizard.radius()), Vec2::new(0.0, -1.0));
    scene.add(Layer::Roles, Ink::Spell, 1.0, Figure::Text { at, side, size: 210.0, text: spell.name().into() });
}
