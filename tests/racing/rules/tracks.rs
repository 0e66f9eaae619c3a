//! Generated layouts, and the odd tracks that people draw.

use super::{race, track};
use pitlane::arena::{Match, Setup};
use pitlane::game::Game;
use pitlane::games::racing::{League, Options, Racing, Track};
use std::collections::BTreeSet;

fn generate(kind: &str, seed: i64) -> Track {
    let kind = Racing::MAP_KINDS.iter().position(|known| *known == kind).unwrap();
    Racing::generate_map(kind, &Options::default(), 2, seed)
}

/// Where in `layout` the track starts, if it is that cycle with each coordinate within `slack`.
fn rotation(track: &Track, layout: &Track, slack: f64) -> Option<usize> {
    let (points, cycle) = (track.checkpoints(), layout.checkpoints());
    (0..cycle.len()).filter(|_| points.len() == cycle.len()).find(|start| {
        let mut pairs = points.iter().zip(cycle.iter().cycle().skip(*start));
        pairs.all(|(a, b)| (a.x - b.x).abs() <= slack && (a.y - b.y).abs() <= slack)
    })
}

#[test]
fn classic_tracks_are_rotations_of_the_13_layouts_from_every_start() {
    let layouts: Vec<Track> = (1..=13).map(|number| generate(&format!("classic-{number}"), 0)).collect();
    let origin = |seed: i64| {
        // Both tracks have been moved by up to 30.
        let found = |(index, layout)| Some((index, rotation(&generate("classic", seed), layout, 60.0)?));
        layouts.iter().enumerate().find_map(found).unwrap_or_else(|| panic!("seed {seed} fits no layout"))
    };
    assert_eq!((0..1000).map(origin).collect::<BTreeSet<_>>().len(), 58);
}

#[test]
fn checkpoints_move_by_up_to_30() {
    let layout = track(3, &[[5010, 5260], [11480, 6080], [9100, 1840]]);
    let fits = |slack: f64| (0..200).all(|seed| rotation(&generate("classic-4", seed), &layout, slack).is_some());
    assert_eq!([fits(29.0), fits(30.0)], [false, true]);
}

#[test]
fn classic_tracks_have_3_laps_and_500_turns() {
    for track in (0..5000).map(|seed| generate("classic", seed)) {
        assert_eq!((track.laps(), track.turn_limit()), (3, 500), "{track:?}");
    }
}

#[test]
fn random_tracks_have_3_to_12_checkpoints_on_the_field() {
    let tracks: Vec<Track> = (0..300).map(|seed| generate("random", seed)).collect();
    assert_eq!(tracks.iter().map(|track| track.checkpoints().len()).collect::<BTreeSet<_>>(), (3..=12).collect());
    assert!(tracks.iter().all(|track| Racing::read_map(&serde_json::to_string(track).unwrap()).is_ok()));
}

#[test]
fn the_grid_has_room_for_all_when_the_first_two_checkpoints_coincide() {
    let race = race(League::Legend, &track(3, &[[8000, 4500], [8000, 4500], [0, 0]]));
    let offsets = race.world().pods().iter().map(|pod| pod.body.position.distance([8000, 4500].into()));
    assert_eq!(offsets.collect::<Vec<_>>(), [500.0, 500.0, 1500.0, 1500.0]);
}

#[test]
fn the_longest_tracks_get_the_turns_to_be_finished() {
    for (laps, count) in [(3, 17), (4, 64), (20, 2)] {
        let zigzag: Vec<[i32; 2]> = (0..count).map(|index| [1000 + 200 * index, 1000 + 7000 * (index % 2)]).collect();
        let mut setup = Setup::new("racing", ["rookie:block=false"; 2], 1);
        setup.map = Some(serde_json::json!(track(laps, &zigzag)));
        let outcome = Match::new(setup).unwrap().play_out().unwrap().clone();
        assert!(outcome.turns > 500 && outcome.reasons.concat().contains("finish line"), "{outcome:?}");
    }
}
