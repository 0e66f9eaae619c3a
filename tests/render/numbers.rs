//! Standings, pace, events and the lead.

use crate::{TRIANGLE, chase, race, scrum};
use pitlane::arena::{Match, Setup};
use pitlane::game::{Marker, View};
use pitlane::games::racing::{League, Options, Race};

/// Two pods that cannot collide. The first is faster.
fn procession() -> Vec<Race> {
    let options = Options { league: League::Wood, ..Options::default() };
    race(&options, &TRIANGLE, 500, |race, seat| chase(race, seat, ["100", "50"][seat]))
}

/// The turn after which the first pod had passed so many checkpoints, and when it passed the last.
fn passing(history: &[Race], count: usize) -> (usize, f64) {
    let turn = history.iter().position(|race| race.world().pods()[0].passed == count).unwrap();
    (turn, history[turn].world().pods()[0].passed_at)
}

#[test]
fn a_whole_lap_in_the_window_is_timed() {
    let history = procession();
    let ((first_turn, start), (last_turn, end)) = (passing(&history, 4), passing(&history, 7));
    let pace = Race::pace(&history[..=last_turn], 0, first_turn - 1).unwrap();
    assert_eq!((pace.value, pace.estimated), (end - start, false));
    assert!(Race::pace(&history[..=last_turn], 0, first_turn).unwrap().estimated);
    assert!(Race::pace(&history[..last_turn], 0, first_turn - 1).unwrap().estimated);
}

#[test]
fn part_of_a_steady_lap_gives_a_rough_estimate() {
    let mut game = Match::new(Setup::new("racing", ["rookie", "rookie"], 3).with_option("league", "wood")).unwrap();
    let turns = game.play_out().unwrap().turns;
    let lap = game.table().pace(0, 0, turns).unwrap().value;
    for from in 30..turns - 50 {
        let pace = game.table().pace(0, from, from + 50).unwrap();
        assert!(pace.estimated && (pace.value / lap - 1.0).abs() < 0.3, "{pace:?} from {from}, against {lap}");
    }
}

#[test]
fn there_is_no_pace_without_time_or_progress() {
    let history = procession();
    assert_eq!(Race::pace(&history[..60], 0, 50), None);
    assert_eq!(Race::pace(&history[..60], 0, 600), None);
    let parked = race(&Options::default(), &TRIANGLE, 80, |race, seat| chase(race, seat, "0"));
    assert_eq!(Race::pace(&parked, 0, 0), None);
}

#[test]
fn standings_give_the_lap_and_the_gap() {
    let history = procession();
    let history = &history[..=passing(&history, 4).0];
    let lead = Race::lead(history);
    assert!((0.3..2.0).contains(&lead));
    let standings = Race::standings(history);
    assert_eq!((standings[0].rank, standings[0].text.as_str()), (0, "lap 2/3 · leading"));
    assert!(standings[1].rank == 1 && standings[1].text.ends_with(&format!("/3 · {lead:.1} checkpoints behind")));
}

#[test]
fn events_say_who_did_what_and_when() {
    let moments = |history: &[Race], marker, seat| -> Vec<f64> {
        let events = (1..=history.len()).flat_map(|end| Race::events(&history[..end]));
        events.filter(|event| (event.kind.marker, event.seat) == (marker, seat)).map(|event| event.time).collect()
    };
    let (scrum, procession) = (scrum(), procession());
    assert_eq!(moments(&scrum, Marker::Burst, Some(0)), [0.0, 0.0]);
    assert_eq!(moments(&scrum, Marker::Defence, Some(1)), [10.0, 10.0]);
    assert!(!moments(&scrum, Marker::Impact, None).is_empty());
    assert!(moments(&procession, Marker::Impact, None).is_empty());
    let passings: Vec<f64> = (1..=9).map(|count| passing(&procession, count).1).collect();
    assert_eq!(moments(&procession, Marker::Progress, Some(0)), passings);
}

#[test]
fn a_table_reports_on_the_turns_played() {
    let mut game = Match::new(Setup::new("racing", ["rookie", "rookie:drift=0"], 1)).unwrap();
    let turns = game.play_out().unwrap().turns;
    let table = game.table();
    let lead = table.lead(0..usize::MAX);
    assert_eq!((lead.unit, lead.values.len()), ("checkpoints", turns));
    assert!(lead.values[turns - 1] > 0.0);
    assert_eq!(table.events(0..usize::MAX), [table.events(0..50), table.events(50..turns)].concat());
    assert!(table.events(0..turns).is_sorted_by_key(|event| event.time));
    assert!(table.pace(0, 0, usize::MAX).is_some_and(|pace| !pace.estimated));
    assert_eq!(table.pace(2, 0, turns), None);
}
