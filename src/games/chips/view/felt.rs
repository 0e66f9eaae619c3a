//! The table: its cloth, and a rail or a warning at its edges.

use super::moment::Moment;
use crate::game::drawing::arc;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::chips::Edges;
use crate::games::chips::rules::{CENTRE, TABLE};
use crate::math::Vec2;

/// The width of the rail, and of the warning stripes. Both lie outside the table.
const BORDER: f64 = 9.0;
/// About how far apart the stripes are.
const STRIPE_STEP: f64 = 22.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    scene.add(Layer::Map, Ink::Surface, 0.75, Figure::Polygons(vec![outline(0.0)]));
    scene.add(Layer::Map, Ink::Muted, 0.1, Figure::Glow { centre: CENTRE, radius: CENTRE.y });
    for (inset, opacity) in [(70.0, 0.16), (76.0, 0.09)] {
        scene.add(Layer::Map, Ink::Muted, opacity, Figure::line(betting_line(inset), 1.2));
    }
    if moment.round.world().edges == Edges::Bounce {
        scene.add(Layer::Map, Ink::Muted, 0.28, Figure::line(outline(BORDER / 2.0), BORDER));
        scene.add(Layer::Map, Ink::Muted, 0.85, Figure::line(outline(0.8), 1.6));
        return;
    }
    for width in [6.0, 14.0, 26.0] {
        scene.add(Layer::Map, Ink::Flame, 0.045, Figure::line(outline(-width / 2.0), width));
    }
    scene.add(Layer::Map, Ink::Flame, 0.85, stripes());
    scene.add(Layer::Map, Ink::Flame, 1.0, Figure::line(outline(0.8), 1.6));
}

/// A closed line round the table, clockwise, so far outside its edge.
fn outline(margin: f64) -> Vec<Vec2> {
    let (near, far) = (Vec2::new(-margin, -margin), TABLE + Vec2::new(margin, margin));
    vec![near, Vec2::new(far.x, near.y), far, Vec2::new(near.x, far.y), near]
}

/// The oval that is printed on a poker table.
fn betting_line(inset: f64) -> Vec<Vec2> {
    let (radius, shift) = (CENTRE.y - inset, Vec2::new(CENTRE.x - CENTRE.y, 0.0));
    let mut line = [arc(CENTRE + shift, radius, -0.25, 0.5, 32), arc(CENTRE - shift, radius, 0.25, 0.5, 32)].concat();
    line.push(line[0]);
    line
}

fn stripes() -> Figure {
    let mut stripes = Vec::new();
    for side in outline(0.0).windows(2) {
        let count = (side[0].distance(side[1]) / STRIPE_STEP).round();
        let (step, along) = ((side[1] - side[0]) / count, (side[1] - side[0]).unit());
        let slant = Vec2::new(along.y, -along.x) * BORDER + step / 2.0;
        for start in (0..count as u32).map(|index| side[0] + step * f64::from(index)) {
            stripes.push(vec![start, start + step / 2.0, start + step / 2.0 + slant, start + slant]);
        }
    }
    Figure::Polygons(stripes)
}
