//! The field and the checkpoints. Nothing here may look like a road or a wall, because there are none.

use crate::game::drawing::Frame;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::{CHECKPOINT_RADIUS, FIELD};
use crate::math::Vec2;
use std::f64::consts::TAU;

const GRID_STEP: usize = 1000;
const CORNER_MARK: f64 = 300.0;
const NUMBER_SIZE: f64 = 400.0;
const CHEVRON_SIZE: f64 = 120.0;
/// How many squares go round the start and finish, in each of two rows.
const CHEQUERS: usize = 28;

/// The field with any number of checkpoints on it, one of them perhaps picked out.
pub fn draw_track(checkpoints: &[Vec2], highlighted: Option<usize>) -> Scene {
    let mut scene = Scene { size: FIELD, ..Scene::default() };
    draw_field(&mut scene);
    draw_legs(&mut scene, checkpoints);
    // Insides, then rims, then numbers, so that overlapping checkpoints do not hide each other.
    for &centre in checkpoints {
        scene.add(Layer::Map, Ink::Surface, 0.9, Figure::Disc { centre, radius: CHECKPOINT_RADIUS });
    }
    for &centre in checkpoints {
        scene.add(Layer::Map, Ink::Muted, 0.75, Figure::ring(centre, CHECKPOINT_RADIUS, 24.0));
    }
    if let Some(&start) = checkpoints.first() {
        scene.add(Layer::Map, Ink::Text, 0.8, chequered_ring(start));
    }
    if let Some(&centre) = highlighted.and_then(|index| checkpoints.get(index)) {
        scene.add(Layer::Map, Ink::Seat(0), 0.25, Figure::Disc { centre, radius: CHECKPOINT_RADIUS });
        scene.add(Layer::Map, Ink::Seat(0), 1.0, Figure::ring(centre, CHECKPOINT_RADIUS + 30.0, 60.0));
    }
    draw_numbers(&mut scene, checkpoints);
    scene
}

fn draw_field(scene: &mut Scene) {
    let corners = [Vec2::ZERO, Vec2::new(FIELD.x, 0.0), FIELD, Vec2::new(0.0, FIELD.y)];
    let steps = |side: f64| (0..=side as usize).step_by(GRID_STEP).map(|step| step as f64);
    let columns = steps(FIELD.x).map(|x| vec![Vec2::new(x, 0.0), Vec2::new(x, FIELD.y)]);
    let rows = steps(FIELD.y).map(|y| vec![Vec2::new(0.0, y), Vec2::new(FIELD.x, y)]);
    let lines = columns.chain(rows).collect();
    scene.add(Layer::Map, Ink::Muted, 0.1, Figure::Lines { lines, width: 12.0, dashed: false });

    let mark = |corner: usize| {
        let toward = |other: usize| corners[corner] + (corners[other % 4] - corners[corner]).unit() * CORNER_MARK;
        vec![toward(corner + 3), corners[corner], toward(corner + 1)]
    };
    scene.add(
        Layer::Map,
        Ink::Muted,
        0.4,
        Figure::Lines { lines: (0..4).map(mark).collect(), width: 20.0, dashed: false },
    );
}

/// A dotted line from rim to rim, with an arrowhead, wherever there is room for them.
fn draw_legs(scene: &mut Scene, checkpoints: &[Vec2]) {
    let (mut lines, mut chevrons) = (Vec::new(), Vec::new());
    for (index, (&from, &to)) in checkpoints.iter().zip(checkpoints.iter().cycle().skip(1)).enumerate() {
        let (forward, gap) = ((to - from).unit(), from.distance(to) - 2.0 * CHECKPOINT_RADIUS);
        if gap < 2.0 * CHEVRON_SIZE {
            continue;
        }
        let rim = from + forward * CHECKPOINT_RADIUS;
        // With two checkpoints, the way back would fill the gaps in the way out.
        if checkpoints.len() > 2 || index == 0 {
            lines.push(vec![rim, rim + forward * gap]);
        }
        let origin = rim + forward * ((gap / 2.0).min(CHECKPOINT_RADIUS) + CHEVRON_SIZE / 2.0);
        chevrons.push(Frame { origin, forward: forward * CHEVRON_SIZE }.chevron());
    }
    scene.add(Layer::Map, Ink::Muted, 0.35, Figure::Lines { lines, width: 22.0, dashed: true });
    scene.add(Layer::Map, Ink::Muted, 0.75, Figure::Lines { lines: chevrons, width: 34.0, dashed: false });
}

fn chequered_ring(centre: Vec2) -> Figure {
    let corner = |step: usize, row: usize| {
        centre + Vec2::from_angle(step as f64 * TAU / CHEQUERS as f64) * (CHECKPOINT_RADIUS - 90.0 * row as f64)
    };
    let square = |step: usize| [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(on, down)| corner(step + on, step % 2 + down));
    Figure::Polygons((0..CHEQUERS).map(|step| square(step).into()).collect())
}

/// Checkpoints so close that their numbers would collide share one label: "2·5".
fn draw_numbers(scene: &mut Scene, checkpoints: &[Vec2]) {
    const MOST_LISTED: usize = 3;
    let mut groups: Vec<(Vec2, Vec<String>)> = Vec::new();
    for (index, &centre) in checkpoints.iter().enumerate() {
        match groups.iter_mut().find(|(at, _)| at.distance(centre) < NUMBER_SIZE) {
            Some((_, numbers)) => numbers.push(index.to_string()),
            None => groups.push((centre, vec![index.to_string()])),
        }
    }
    for (at, numbers) in groups {
        let size = if numbers.len() == 1 { NUMBER_SIZE } else { 0.65 * NUMBER_SIZE };
        let text = if numbers.len() > MOST_LISTED { format!("{}…", numbers[0]) } else { numbers.join("·") };
        scene.add(Layer::Map, Ink::Text, 0.8, Figure::Text { at, side: Vec2::ZERO, size, text });
    }
}
