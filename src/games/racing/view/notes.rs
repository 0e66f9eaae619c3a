//! Labels, and the layers for studying a race.

use super::moment::{MEMORY, Moment};
use crate::game::drawing::Frame;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::Roles;
use crate::games::racing::rules::{CHECKPOINT_RADIUS, POD_RADIUS};
use crate::math::Vec2;

const TEXT_SIZE: f64 = 195.0;
/// From a pod's centre to its labels, clear of its shield.
const LABEL_DISTANCE: f64 = 1.35 * POD_RADIUS;
/// A pod nearer than this pushes another's labels aside.
const CROWDING_DISTANCE: f64 = 5.0 * POD_RADIUS;
const LINE_WIDTH: f64 = 20.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for pod in moment.pods() {
        draw_labels(scene, moment, pod);
        draw_velocity(scene, moment, pod);
        draw_target(scene, moment, pod);
        let centre = moment.position(pod);
        scene.add(Layer::HitCircles, Ink::Text, 0.9, Figure::ring(centre, POD_RADIUS, LINE_WIDTH));
        // The centre is what must enter a checkpoint.
        scene.add(Layer::HitCircles, Ink::Text, 1.0, Figure::Disc { centre, radius: 30.0 });
    }
    for &centre in moment.world().track.checkpoints() {
        scene.add(Layer::HitCircles, Ink::Text, 0.9, Figure::ring(centre, CHECKPOINT_RADIUS, LINE_WIDTH));
        let (at, side) = (centre + Vec2::new(0.0, CHECKPOINT_RADIUS), Vec2::new(0.0, 1.2));
        scene.add(Layer::Positions, Ink::Muted, 1.0, Figure::Text { at, side, size: TEXT_SIZE, text: spell(centre) });
    }
    draw_contacts(scene, moment);
}

fn spell(point: Vec2) -> String {
    format!("{}, {}", point.round().x as i64, point.round().y as i64)
}

/// Role, message and position, on the side of the pod that has most room.
fn draw_labels(scene: &mut Scene, moment: &Moment, pod: usize) {
    let roles = Roles::of(moment.world(), moment.turn().seat_of(pod));
    let role = roles.blocker.map(|blocker| if pod == blocker { "blocker" } else { "runner" }.to_owned());
    let labels = [
        (Layer::Roles, moment.ink(pod), role),
        (Layer::Messages, Ink::Text, moment.turn().after.message(pod).map(str::to_owned)),
        (Layer::Positions, Ink::Muted, Some(spell(moment.position(pod)))),
    ];
    let away = open_side(moment, pod);
    let at = moment.position(pod) + away * LABEL_DISTANCE;
    let side = away / away.x.abs().max(away.y.abs());
    for (layer, ink, text) in labels {
        if let Some(text) = text {
            scene.add(layer, ink, 1.0, Figure::Text { at, side, size: TEXT_SIZE, text });
        }
    }
}

/// Downward, unless other pods are close.
fn open_side(moment: &Moment, pod: usize) -> Vec2 {
    let gaps = moment.pods().filter(|other| *other != pod).map(|other| moment.position(pod) - moment.position(other));
    let pushes = gaps.map(|gap| gap.unit() * (1.0 - gap.length() / CROWDING_DISTANCE).max(0.0));
    pushes.fold(Vec2::new(0.0, 0.2), |sum, push| sum + push).unit()
}

/// The velocity that bots read, as an arrow to where it would carry the pod in two turns: one is mostly hidden by it.
fn draw_velocity(scene: &mut Scene, moment: &Moment, pod: usize) {
    let (velocity, from) = (moment.turn().velocity(pod, moment.fraction), moment.position(pod));
    if velocity != Vec2::ZERO {
        let tip = from + velocity * 2.0;
        let lines = vec![vec![from, tip], Frame { origin: tip, forward: velocity.unit() * 100.0 }.chevron()];
        scene.add(Layer::Velocities, Ink::Text, 0.85, Figure::Lines { lines, width: 28.0, dashed: false });
    }
}

fn draw_target(scene: &mut Scene, moment: &Moment, pod: usize) {
    /// Targets can be billions of units away, and a dashed line that long stalls a browser.
    const LONGEST: f64 = 40_000.0;
    let Some(command) = moment.turn().after.played()[pod] else { return };
    let (from, ink) = (moment.position(pod), moment.ink(pod));
    let to = from + (command.target - from).unit() * from.distance(command.target).min(LONGEST);
    let line = Figure::Lines { lines: vec![vec![from, to]], width: LINE_WIDTH, dashed: true };
    scene.add(Layer::Targets, ink, 0.6, line);
    scene.add(Layer::Targets, ink, 1.0, Figure::ring(command.target, 90.0, 30.0));
}

/// Each recent contact point, on the line between the centres that the pods had then.
fn draw_contacts(scene: &mut Scene, moment: &Moment) {
    for turn in &moment.turns {
        for bounce in &turn.bounces {
            let Some(phase) = moment.phase(turn.start() + bounce.contact.time, MEMORY as f64) else { continue };
            let left = 1.0 - phase * phase;
            scene.add(Layer::Contacts, Ink::Text, 0.6 * left, Figure::line(bounce.centres, LINE_WIDTH));
            scene.add(Layer::Contacts, Ink::Text, left, Figure::Disc { centre: bounce.point(), radius: 55.0 });
        }
    }
}
