//! The marks that all the figures are drawn with.

use super::SIZE;
use crate::game::drawing::Frame;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::POD_RADIUS;
use crate::math::Vec2;

/// The width of an ordinary line.
pub const LINE: f64 = 24.0;
const DOT_SPACING: usize = 500;

pub fn paper(scene: &mut Scene) {
    let steps = |side: f64| (0..=side as usize).step_by(DOT_SPACING).map(|step| step as f64);
    for centre in steps(SIZE.x).flat_map(|x| steps(SIZE.y).map(move |y| Vec2::new(x, y))) {
        scene.add(Layer::Map, Ink::Muted, 0.22, Figure::Disc { centre, radius: 12.0 });
    }
}

/// A pod's circle.
pub fn ball(scene: &mut Scene, centre: Vec2, ink: Ink) {
    scene.add(Layer::Bases, ink, 0.35, Figure::Glow { centre, radius: 1.8 * POD_RADIUS });
    scene.add(Layer::Bases, Ink::Background, 0.85, Figure::Disc { centre, radius: POD_RADIUS });
    scene.add(Layer::Bases, ink, 0.2, Figure::Disc { centre, radius: POD_RADIUS });
    scene.add(Layer::Bases, ink, 1.0, Figure::ring(centre, POD_RADIUS - LINE / 2.0, LINE));
    scene.add(Layer::Pieces, ink, 1.0, Figure::Pointer(centre));
}

/// A pod that faces somewhere.
pub fn pod(scene: &mut Scene, origin: Vec2, heading: f64, ink: Ink) {
    ball(scene, origin, ink);
    let frame = Frame { origin, forward: Vec2::from_angle(heading) * POD_RADIUS };
    let hull = frame.points(&[[0.85, 0.0], [-0.55, 0.55], [-0.28, 0.0], [-0.55, -0.55]]);
    scene.add(Layer::Pieces, ink, 1.0, Figure::Polygons(vec![hull]));
}

/// Where a circle was, or will be.
pub fn outline(scene: &mut Scene, centre: Vec2, radius: f64, ink: Ink) {
    scene.add(Layer::Targets, ink, 0.8, Figure::Ring { centre, radius, width: 0.8 * LINE, dashed: true });
}

pub fn dashes(scene: &mut Scene, ends: [Vec2; 2], ink: Ink) {
    scene.add(Layer::Targets, ink, 0.7, Figure::Lines { lines: vec![ends.into()], width: 0.7 * LINE, dashed: true });
}

pub fn arrow(scene: &mut Scene, from: Vec2, span: Vec2, ink: Ink) {
    if span != Vec2::ZERO {
        let head = Frame { origin: from + span, forward: span.unit() * span.length().min(100.0) }.chevron();
        let lines = vec![vec![from, from + span], head];
        scene.add(Layer::Contacts, ink, 1.0, Figure::Lines { lines, width: 1.3 * LINE, dashed: false });
    }
}

pub fn label(scene: &mut Scene, at: Vec2, text: &str, ink: Ink) {
    scene.add(Layer::Messages, ink, 1.0, Figure::Text { at, side: Vec2::ZERO, size: 280.0, text: text.into() });
}
