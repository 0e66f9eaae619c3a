//! Rings, pulses and flashes: what the race does to the scenery.

use super::moment::Moment;
use super::motion::Bounce;
use crate::game::drawing::{Frame, arc, ease_out};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::CHECKPOINT_RADIUS;
use crate::math::Vec2;

const GOAL_RADIUS: f64 = CHECKPOINT_RADIUS + 110.0;
const GOAL_SPIN_TURNS: f64 = 120.0;
const PULSE_TURNS: f64 = 5.0;
const FLASH_TURNS: f64 = 3.0;
/// The impulse that gets the largest flash, about that of a head-on crash at speed.
const HARD_IMPULSE: f64 = 1600.0;
/// Each spark's way out from a contact, along and across the line between the pods. Most squirt sideways.
const SPARKS: [[f64; 2]; 8] =
    [[0.0, 1.2], [0.4, 0.8], [-0.35, 0.9], [0.7, 0.45], [0.05, -1.2], [-0.4, -0.8], [0.35, -0.9], [-0.7, -0.45]];

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    (0..2).for_each(|seat| draw_goal(scene, moment, seat));
    moment.pods().for_each(|pod| draw_pulses(scene, moment, pod));
    for turn in &moment.turns {
        // One flash a turn for each pair at most, since pinched pods can touch hundreds of times.
        let mut pairs = Vec::new();
        for bounce in &turn.bounces {
            let phase = moment.phase(turn.start() + bounce.contact.time, FLASH_TURNS);
            if let Some(phase) = phase.filter(|_| !pairs.contains(&bounce.contact.pods)) {
                pairs.push(bounce.contact.pods);
                draw_flash(scene, bounce, phase);
            }
        }
    }
}

/// Rings a runner's next checkpoint. One seat's arcs fall in the other's gaps, so both show on one checkpoint.
fn draw_goal(scene: &mut Scene, moment: &Moment, seat: usize) {
    let (runner, track) = (moment.world().leader(seat), &moment.world().track);
    let [before, after] = moment.turn().pod(runner);
    let passed = if after.passed_at <= moment.time() { after.passed } else { before.passed };
    if passed < track.finish() {
        let start = |third: f64| third / 3.0 + seat as f64 / 6.0 + moment.time() / GOAL_SPIN_TURNS;
        let lines = [0.0, 1.0, 2.0].map(|third| arc(track.next(passed), GOAL_RADIUS, start(third), 0.13, 8)).into();
        scene.add(Layer::Map, Ink::Seat(seat), 1.0, Figure::Lines { lines, width: 62.0, dashed: false });
    }
}

fn draw_pulses(scene: &mut Scene, moment: &Moment, pod: usize) {
    for turn in &moment.turns {
        let Some(phase) = turn.passed_at(pod).and_then(|time| moment.phase(time, PULSE_TURNS)) else { continue };
        let world = turn.after.world();
        let centre = world.track.next(world.pods()[pod].passed - 1);
        // A blocker's checkpoints hardly matter.
        let left = (1.0 - phase) * if pod == world.leader(turn.seat_of(pod)) { 1.0 } else { 0.3 };
        let wave = Figure::ring(centre, CHECKPOINT_RADIUS * (1.0 + 0.9 * ease_out(phase)), 20.0 + 60.0 * left);
        scene.add(Layer::Map, moment.ink(pod), 0.4 * left, Figure::Disc { centre, radius: CHECKPOINT_RADIUS });
        scene.add(Layer::Map, moment.ink(pod), 0.8 * left, wave);
    }
}

fn draw_flash(scene: &mut Scene, bounce: &Bounce, phase: f64) {
    let (centre, left) = (bounce.point(), 1.0 - phase);
    let size = 200.0 + 700.0 * (bounce.contact.impulse / HARD_IMPULSE).clamp(0.0, 1.0);
    let reach = size * (0.35 + 0.65 * ease_out(phase));
    let frame = Frame { origin: centre, forward: (bounce.centres[1] - bounce.centres[0]).unit() * reach };
    let spark = |[along, across]: [f64; 2]| -> Vec<Vec2> {
        let tip = frame.point(along, across);
        vec![centre.lerp(tip, 0.35 + 0.55 * phase), tip]
    };
    let sparks = Figure::Lines { lines: SPARKS.map(spark).into(), width: 30.0, dashed: false };
    scene.add(Layer::Pieces, Ink::Flash, left * left, Figure::Glow { centre, radius: size });
    scene.add(Layer::Pieces, Ink::Flash, 0.4 * left, Figure::ring(centre, 0.8 * reach, 20.0));
    scene.add(Layer::Pieces, Ink::Flame, left, sparks);
}
