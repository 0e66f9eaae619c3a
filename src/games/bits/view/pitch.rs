//! The field, its walls and goals, and the score.

use super::moment::Moment;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::bits::rules::{FIELD, MOUTH, POLE_RADIUS, POLES, goal_of};
use crate::math::Vec2;

/// How far a net is drawn behind its goal line.
const NET_DEPTH: f64 = 480.0;
const NET_MESH: f64 = 160.0;
const STRIPES: u8 = 16;
const CENTRE_CIRCLE: f64 = 1250.0;
const PIP_RADIUS: f64 = 110.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    let band = |from: f64, to: f64| rectangle(Vec2::new(from, 0.0), Vec2::new(to, FIELD.y));
    let width = FIELD.x / f64::from(STRIPES);
    let stripes = (0..STRIPES).step_by(2).map(f64::from).map(|stripe| band(stripe * width, (stripe + 1.0) * width));
    scene.add(Layer::Map, Ink::Surface, 0.55, Figure::Polygons(vec![band(0.0, FIELD.x)]));
    scene.add(Layer::Map, Ink::Muted, 0.035, Figure::Polygons(stripes.collect()));

    let middle = FIELD / 2.0;
    scene.add(Layer::Map, Ink::Muted, 0.25, Figure::line([0.0, FIELD.y].map(|y| Vec2::new(middle.x, y)), 22.0));
    scene.add(Layer::Map, Ink::Muted, 0.25, Figure::ring(middle, CENTRE_CIRCLE, 22.0));
    let wall = |pole: f64, edge: f64| [(0.0, pole), (0.0, edge), (FIELD.x, edge), (FIELD.x, pole)];
    let walls = [wall(MOUTH[0], 0.0), wall(MOUTH[1], FIELD.y)].map(|wall| wall.map(|(x, y)| Vec2::new(x, y)).into());
    scene.add(Layer::Map, Ink::Muted, 0.75, Figure::Lines { lines: walls.into(), width: 40.0, dashed: false });

    for seat in 0..2 {
        draw_goal(scene, seat);
        draw_score(scene, moment, seat);
    }
    for centre in POLES {
        let ink = Ink::Seat(usize::from(centre.x > 0.0));
        scene.add(Layer::Map, Ink::Surface, 1.0, Figure::Disc { centre, radius: POLE_RADIUS });
        scene.add(Layer::Map, ink, 0.8, Figure::ring(centre, POLE_RADIUS - 20.0, 40.0));
        scene.add(Layer::Map, ink, 0.5, Figure::Disc { centre, radius: 0.3 * POLE_RADIUS });
    }
}

fn rectangle(from: Vec2, to: Vec2) -> Vec<Vec2> {
    vec![from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)]
}

/// The goal that a seat defends, in its colour.
fn draw_goal(scene: &mut Scene, seat: usize) {
    let (line, ink) = (goal_of(1 - seat).x, Ink::Seat(seat));
    let corner = Vec2::new(line, MOUTH[0]);
    let size = Vec2::new(if seat == 0 { -NET_DEPTH } else { NET_DEPTH }, MOUTH[1] - MOUTH[0]);
    scene.add(Layer::Map, ink, 0.12, Figure::Polygons(vec![rectangle(corner, corner + size)]));
    let threads = |along: Vec2, across: Vec2| {
        let count = (across.length() / NET_MESH) as u32;
        let start = move |thread: u32| corner + across * (f64::from(thread) / f64::from(count));
        (1..=count).map(move |thread| vec![start(thread), start(thread) + along])
    };
    let (back, down) = (Vec2::new(size.x, 0.0), Vec2::new(0.0, size.y));
    let lines = threads(back, down).chain(threads(down, back)).collect();
    scene.add(Layer::Map, ink, 0.3, Figure::Lines { lines, width: 12.0, dashed: false });
    scene.add(
        Layer::Map,
        ink,
        0.8,
        Figure::Lines { lines: vec![vec![corner, corner + down]], width: 30.0, dashed: true },
    );
}

/// Above the field, a pip for each goal that a seat needs.
fn draw_score(scene: &mut Scene, moment: &Moment, seat: usize) {
    let (world, outward) = (moment.world(), if seat == 0 { -1.0 } else { 1.0 });
    for goal in 0..world.goals_to_win() {
        let steps = f64::from(world.goals_to_win() - goal);
        let centre = Vec2::new(FIELD.x / 2.0 + outward * steps * 3.0 * PIP_RADIUS, -3.0 * PIP_RADIUS);
        scene.add(Layer::Map, Ink::Seat(seat), 0.7, Figure::ring(centre, PIP_RADIUS, 24.0));
        if goal < world.scores[seat] {
            scene.add(Layer::Map, Ink::Seat(seat), 1.0, Figure::Disc { centre, radius: PIP_RADIUS });
        }
    }
}
