//! The picture of a game, and the numbers shown beside it.
#![cfg(all(feature = "full", not(target_arch = "wasm32")))]

mod hands_on;
mod numbers;
mod picture;
mod scene;
mod theme;

use pitlane::game::{Referee, Reply};
use pitlane::games::racing::{Options, Race, TrackDraft};
use pitlane::math::Vec2;

/// The history of a race in which `answer` plays both seats, for at most so many turns.
fn race(
    options: &Options,
    checkpoints: &[[i32; 2]],
    turns: usize,
    answer: impl Fn(&Race, usize) -> String,
) -> Vec<Race> {
    let checkpoints = checkpoints.iter().copied().map(Vec2::from).collect();
    let mut history = vec![Race::new(options, &TrackDraft { laps: 3.0, checkpoints }.check().unwrap())];
    let mut race = history[0].clone();
    while history.len() <= turns && race.outcome().is_none() {
        for seat in 0..2 {
            race.submit(seat, &Reply::Answer(answer(&race, seat)));
        }
        race.advance();
        history.push(race.clone());
    }
    history
}

/// Sends each of a seat's pods to its next checkpoint, allowing for drift.
fn chase(race: &Race, seat: usize, power: &str) -> String {
    let world = race.world();
    let line = |pod: usize| {
        let pod = world.pods()[pod];
        let target = world.track.next(pod.passed) - pod.body.velocity * 3.0;
        format!("{} {} {power}\n", target.x, target.y)
    };
    world.team(seat).map(line).collect()
}

const TRIANGLE: [[i32; 2]; 3] = [[3000, 6000], [13000, 6000], [8000, 2000]];

/// Four pods that jostle all the way. Seat 1 boosts on turn 1, and seat 2 shields on turn 11.
fn scrum() -> Vec<Race> {
    race(&Options::default(), &TRIANGLE, 500, |race, seat| match (race.world().turn, seat) {
        (0, 0) => chase(race, seat, "BOOST"),
        (10, 1) => chase(race, seat, "SHIELD"),
        _ => chase(race, seat, "200"),
    })
}
