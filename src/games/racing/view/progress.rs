//! A race in numbers: standings, lap times and events.

use super::motion::Motion;
use crate::game::{Event, EventKind, Marker, Pace, Standing};
use crate::games::racing::rules::CHECKPOINT_RADIUS;
use crate::games::racing::{Pod, Race, Track, World};

const COLLISION: EventKind = EventKind { label: "Collision", marker: Marker::Impact };
const CHECKPOINT: EventKind = EventKind { label: "Checkpoint", marker: Marker::Progress };
const SHIELD: EventKind = EventKind { label: "Shield", marker: Marker::Defence };
const BOOST: EventKind = EventKind { label: "Boost", marker: Marker::Burst };

/// In fewer turns than this, one corner or one bounce would decide an estimate.
const MIN_ESTIMATE_TURNS: usize = 30;
/// Roughly how far a pod would fly in the time that it loses at a corner.
const CORNER_LENGTH: f64 = 4000.0;

fn runner(world: &World, seat: usize) -> &Pod {
    &world.pods()[world.leader(seat)]
}

/// The length of the leg that a pod is on when it has passed so many checkpoints.
fn leg_length(track: &Track, passed: usize) -> f64 {
    let checkpoints = track.checkpoints();
    checkpoints[passed % checkpoints.len()].distance(checkpoints[(passed + 1) % checkpoints.len()])
}

/// How much of its leg a pod has done, from 0 to 1.
fn share_of_leg(pod: &Pod, track: &Track) -> f64 {
    if pod.passed == track.finish() {
        return 0.0;
    }
    let whole = (leg_length(track, pod.passed) - CHECKPOINT_RADIUS).max(CHECKPOINT_RADIUS);
    (1.0 - (pod.distance_to_go(track) - CHECKPOINT_RADIUS) / whole).clamp(0.0, 1.0)
}

/// How many checkpoints a seat's runner is ahead of the opponent's.
pub(super) fn lead(world: &World, seat: usize) -> f64 {
    let progress = |pod: &Pod| pod.passed as f64 + share_of_leg(pod, &world.track);
    progress(runner(world, seat)) - progress(runner(world, 1 - seat))
}

pub(super) fn standing(race: &Race, seat: usize) -> Standing {
    let (world, track, rank) = (race.world(), &race.world().track, race.rank(seat));
    let (passed, gap) = (runner(world, seat).passed, -lead(world, seat));
    let place = match (rank, race.rank(1 - seat)) {
        _ if world.turn == 0 => "on the grid".into(),
        (0, 0) => "level".into(),
        (0, _) if passed == track.finish() => "finished first".into(),
        (0, _) => "leading".into(),
        _ if race.is_out(seat) => "out".into(),
        _ if gap < 0.05 => "just behind".into(),
        _ => format!("{gap:.1} checkpoints behind"),
    };
    let lap = (passed / track.checkpoints().len() + 1).min(track.laps());
    Standing { rank, text: format!("lap {lap}/{} · {place}", track.laps()) }
}

/// A seat's lap time over some consecutive states.
pub(super) fn pace(window: &[Race], seat: usize) -> Option<Pace> {
    let timed = timed_lap(window, window.last()?.world().leader(seat));
    let value = timed.or_else(|| estimated_lap(window, seat))?;
    Some(Pace { label: "Lap time", value, unit: "turns", estimated: timed.is_none() })
}

/// A pod's latest whole lap, from any checkpoint back to it. The start of the race counts as passing checkpoint 0.
fn timed_lap(window: &[Race], pod: usize) -> Option<f64> {
    let passed = |race: &Race| race.world().pods()[pod].passed;
    let time_of = |count: usize| {
        let state = window.get(window.partition_point(|race| passed(race) < count))?.world().pods()[pod];
        (state.passed == count && state.passed_at >= window[0].world().turn as f64).then_some(state.passed_at)
    };
    let lap = window[0].world().track.checkpoints().len();
    (passed(&window[0]) + lap..=passed(window.last()?)).rev().find_map(|end| Some(time_of(end)? - time_of(end - lap)?))
}

/// The time taken, scaled up by the share of a lap covered. It takes a checkpoint passed to tell.
fn estimated_lap(window: &[Race], seat: usize) -> Option<f64> {
    let (first, last) = (window.first()?.world(), window.last()?.world());
    let (track, from, to) = (&last.track, runner(first, seat), runner(last, seat));
    let effort = |passed: usize| leg_length(track, passed) + CORNER_LENGTH;
    let begun = |pod: &Pod| share_of_leg(pod, track) * effort(pod.passed);
    let covered = (from.passed..to.passed).map(effort).sum::<f64>() + begun(to) - begun(from);
    let lap: f64 = (0..track.checkpoints().len()).map(effort).sum();
    let turns = last.turn - first.turn;
    (turns >= MIN_ESTIMATE_TURNS && to.passed > from.passed && covered >= CORNER_LENGTH)
        .then(|| turns as f64 * lap / covered)
}

/// Only a runner's checkpoints count as events, since a blocker's do not advance its team.
pub(super) fn events(motion: &Motion) -> Vec<Event> {
    let (world, start) = (motion.after.world(), motion.start());
    let mut events = Vec::new();
    for pod in 0..world.pods().len() {
        let seat = motion.seat_of(pod);
        let times = [
            (BOOST, motion.has_boosted(pod).then_some(start)),
            (SHIELD, motion.has_shielded(pod).then_some(start)),
            (CHECKPOINT, motion.passed_at(pod).filter(|_| pod == world.leader(seat))),
        ];
        events.extend(times.into_iter().filter_map(|(kind, time)| Some(Event { time: time?, seat: Some(seat), kind })));
    }
    let collisions = motion.bounces.iter().map(|bounce| start + bounce.contact.time);
    events.extend(collisions.map(|time| Event { time, seat: None, kind: COLLISION }));
    events.sort_by(|a, b| a.time.total_cmp(&b.time));
    events
}
