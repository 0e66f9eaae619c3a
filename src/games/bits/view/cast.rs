//! The wizards, snaffles and bludgers, and their trails.

use super::moment::{MEMORY, Moment};
use crate::game::drawing::{self, Frame, arc};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::bits::rules::{MAX_MAGIC, MAX_THRUST, goal_of};
use crate::games::bits::{Command, Kind};
use crate::math::{Vec2, trig};
use std::f64::consts::TAU;

/// By seat, in radii ahead and to the right. Shape tells the teams apart where colour cannot.
const CLOAKS: [&[[f64; 2]]; 2] = [
    &[[0.42, 0.0], [0.1, 0.5], [-0.58, 0.6], [-0.32, 0.0], [-0.58, -0.6], [0.1, -0.5]],
    &[[0.45, 0.0], [0.0, 0.68], [-0.62, 0.0], [0.0, -0.68]],
];
const BRISTLES: [[f64; 2]; 4] = [[-0.45, 0.06], [-0.92, 0.22], [-0.92, -0.22], [-0.45, -0.06]];
const WING: [[f64; 2]; 4] = [[0.6, 0.0], [1.3, -0.75], [2.3, -0.7], [1.5, 0.1]];
const SPIKES: u8 = 8;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for id in moment.visible() {
        let kind = moment.world().kind(id);
        drawing::trail(scene, moment.ink(id), &moment.path(id), MEMORY as f64, 30.0 + kind.radius() / 6.0);
        match kind {
            Kind::Wizard => draw_wizard(scene, moment, id),
            Kind::Snaffle => draw_snaffle(scene, moment, id),
            Kind::Bludger => draw_bludger(scene, moment, id),
        }
    }
}

/// A wizard faces the way that it thrusts, throws or casts.
fn draw_wizard(scene: &mut Scene, moment: &Moment, id: usize) {
    let (centre, ink, radius) = (moment.position(id), moment.ink(id), Kind::Wizard.radius());
    let command = moment.film().commands[id];
    let aim = match command {
        Some(Command::Move(to, _) | Command::Throw(to, _)) => to,
        Some(Command::Cast(_, target)) if moment.world().ids().contains(&target) => moment.before().position(target),
        _ => Vec2::new(goal_of(id / 2).x, centre.y),
    };
    let frame = Frame { origin: centre, forward: (aim - moment.before().position(id)).unit() * radius };
    scene.add(Layer::Bases, ink, 0.4, Figure::Glow { centre, radius: 2.0 * radius });
    scene.add(Layer::Bases, Ink::Background, 0.72, Figure::Disc { centre, radius });
    scene.add(Layer::Bases, ink, 0.7, Figure::ring(centre, radius - 10.0, 20.0));
    if let Some(Command::Move(_, thrust)) = command {
        let length = f64::from(thrust) / f64::from(MAX_THRUST);
        let gust = |aside: f64| frame.points(&[[-1.12, aside], [-1.12 - length * (0.75 - aside.abs()), 1.4 * aside]]);
        let lines = [-0.25, 0.0, 0.25].map(gust).into();
        scene.add(Layer::Thrust, ink, 0.7 * length, Figure::Lines { lines, width: 26.0, dashed: false });
    }
    let magic = f64::from(moment.world().magic[id / 2]) / f64::from(MAX_MAGIC);
    if magic > 0.0 {
        scene.add(Layer::Pieces, Ink::Spell, 0.8, Figure::line(arc(centre, radius + 45.0, -0.25, magic, 32), 26.0));
    }
    scene.add(Layer::Pieces, Ink::Text, 0.85, Figure::line(frame.points(&[[-0.5, 0.0], [0.88, 0.0]]), 36.0));
    scene.add(Layer::Pieces, Ink::Text, 0.6, Figure::Polygons(vec![frame.points(&BRISTLES)]));
    scene.add(Layer::Pieces, ink, 1.0, Figure::Polygons(vec![frame.points(CLOAKS[id / 2])]));
    scene.add(Layer::Pieces, Ink::Background, 0.6, Figure::Disc { centre, radius: 0.27 * radius });
    scene.add(Layer::Pieces, ink, 1.0, Figure::Disc { centre, radius: 0.12 * radius });
    scene.add(Layer::Pieces, ink, 1.0, Figure::Pointer(centre));
}

fn draw_snaffle(scene: &mut Scene, moment: &Moment, id: usize) {
    let (centre, radius) = (moment.position(id), Kind::Snaffle.radius());
    let beat = 0.8 + 0.35 * trig::sin(moment.time * 3.0 + id as f64);
    let wing = |side: f64| WING.map(|[out, up]| centre + Vec2::new(side * out, up * beat) * radius).into();
    scene.add(Layer::Bases, Ink::Prize, 0.4, Figure::Glow { centre, radius: 3.0 * radius });
    // A ghost has no lit parts, so this is its snaffle.
    scene.add(Layer::Bases, Ink::Muted, 1.0, Figure::ring(centre, radius - 20.0, 40.0));
    scene.add(Layer::Pieces, Ink::Text, 0.55, Figure::Polygons(vec![wing(-1.0), wing(1.0)]));
    scene.add(Layer::Pieces, Ink::Prize, 1.0, Figure::Disc { centre, radius });
    scene.add(Layer::Pieces, Ink::Background, 0.6, Figure::ring(centre, radius, 16.0));
    let shine = Figure::Disc { centre: centre - Vec2::new(0.3, 0.3) * radius, radius: 0.33 * radius };
    scene.add(Layer::Pieces, Ink::Flash, 0.9, shine);
}

fn draw_bludger(scene: &mut Scene, moment: &Moment, id: usize) {
    let (centre, radius) = (moment.position(id), Kind::Bludger.radius());
    let corner = |index: u8| {
        let angle = f64::from(index) * TAU / f64::from(2 * SPIKES) + 0.5 * moment.time;
        centre + Vec2::from_angle(angle) * radius * [1.25, 0.8][usize::from(index % 2)]
    };
    scene.add(Layer::Pieces, Ink::Muted, 1.0, Figure::Polygons(vec![(0..2 * SPIKES).map(corner).collect()]));
    scene.add(Layer::Pieces, Ink::Background, 0.85, Figure::Disc { centre, radius: 0.68 * radius });
    // Its eye is on the wizard that it chases, and in that one's colour.
    if let Some(prey) = moment.world().prey(id) {
        let eye = centre + (moment.position(prey) - centre).unit() * (0.3 * radius);
        scene.add(Layer::Pieces, moment.ink(prey), 1.0, Figure::Disc { centre: eye, radius: 0.27 * radius });
    }
}
