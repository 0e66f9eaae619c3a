//! What bots read and may write, in each league.

use super::{STRAIGHT, play, race, track};
use pitlane::game::{Protocol, Referee};
use pitlane::games::racing::League::{self, Bronze, Gold, Legend, Silver, Wood};
use pitlane::games::racing::{Options, Race, Racing};

fn seen(race: &Race, seat: usize) -> String {
    race.observe(seat).unwrap().to_string()
}

#[test]
fn one_pod_leagues_show_a_pod_its_checkpoint_and_the_opponent() {
    for league in [Wood, Bronze, Silver] {
        let mut race = race(league, &track(3, &STRAIGHT));
        assert_eq!((race.opening(0).to_string(), race.answer_lines(0)), (String::new(), 1));
        assert_eq!(seen(&race, 0), "1000 4000 15000 4500 14008 0\n1000 5000\n");
        play(&mut race, ["1000 0 100", "1000 9000 50"]);
        assert_eq!(seen(&race, 0), "1000 3900 15000 4500 14012 92\n1000 5050\n");
        assert_eq!(seen(&race, 1), "1000 5050 15000 4500 14010 -92\n1000 3900\n");
    }
}

#[test]
fn two_pod_leagues_show_the_track_once_and_then_own_pods_first() {
    for league in [Gold, Legend] {
        let mut race = race(league, &track(2, &STRAIGHT));
        assert_eq!((race.opening(1).to_string().as_str(), race.answer_lines(1)), ("2\n2\n1000 4500\n15000 4500\n", 2));
        let start = "1000 4000 0 0 -1 1\n1000 5000 0 0 -1 1\n1000 3000 0 0 -1 1\n1000 6000 0 0 -1 1\n";
        assert_eq!(seen(&race, 0), start);
        play(&mut race, ["9000 4000 100\n0 5000 100", "1000 0 100\n9000 5999 0"]);
        // Just short of a full turn rounds to 360, as on CodinGame.
        let next = "1000 2900 0 -85 270 1\n1000 6000 0 0 360 1\n1100 4000 85 0 0 1\n900 5000 -85 0 180 1\n";
        assert_eq!(seen(&race, 1), next);
    }
}

fn accepts(league: League, line: &str) -> bool {
    Racing::read_answer(&Options { league, ..Options::default() }, &format!("{line}\n{line}\n")).is_ok()
}

#[test]
fn each_league_has_its_own_powers() {
    let allowed = |line| [Wood, Bronze, Silver, Gold, Legend].map(|league| accepts(league, line));
    assert_eq!(allowed("1 2 100"), [true; 5]);
    assert_eq!(allowed("1 2 BOOST"), [true; 5]);
    assert_eq!(allowed("1 2 SHIELD"), [false, false, true, true, true]);
    assert_eq!(allowed("1 2 101"), [false, false, false, false, true]);
    assert_eq!(allowed("1 2 200"), [false, false, false, false, true]);
    assert_eq!(allowed("1 2 201"), [false; 5]);
}

#[test]
fn answers_are_strict_about_values_and_easy_about_spacing() {
    for line in ["-500000 2147483647 0", "1 2 SHIELD now you see me", "  1   2\t3 \r"] {
        assert!(accepts(Legend, line), "{line:?}");
    }
    for line in ["", "1 2", "1 2 -1", "1 2 boost", "1.0 2 3", "1 2 3.0", "1 2147483648 0", "NaN 2 3", "1,2,3"] {
        assert!(!accepts(Legend, line), "{line:?}");
    }
}
