//! The rules, one readable case each.

mod endings;
mod motion;
mod properties;
mod text;
mod tracks;

use pitlane::game::{Referee, Reply};
use pitlane::games::racing::{League, Options, Race, Track, TrackDraft};
use pitlane::math::Vec2;

/// Pods start at (1000, 4000), (1000, 5000), (1000, 3000) and (1000, 6000), and checkpoint 1 lies due east.
const STRAIGHT: [[i32; 2]; 2] = [[1000, 4500], [15000, 4500]];

fn track(laps: usize, checkpoints: &[[i32; 2]]) -> Track {
    TrackDraft { laps: laps as f64, checkpoints: checkpoints.iter().copied().map(Vec2::from).collect() }
        .check()
        .unwrap()
}

fn race(league: League, track: &Track) -> Race {
    Race::new(&Options { league, ..Options::default() }, track)
}

fn play(race: &mut Race, answers: [&str; 2]) {
    for (seat, answer) in answers.into_iter().enumerate() {
        race.submit(seat, &Reply::Answer(answer.into()));
    }
    race.advance();
}
