//! A study's games take a short cut, which must lead where the recorded game does.

use pitlane::arena::study::{Aim, Brief, Entry, Fixture, Pairing, Record, Study};
use pitlane::arena::{Match, Setup};
use pitlane::games;

fn assert_same_as_recorded(setup: Setup) {
    let mut recorded = Match::new(setup.clone()).unwrap();
    recorded.play_out().unwrap();
    let fixture = Fixture { id: 0, setup, turn_ms: None };
    assert_eq!(fixture.play(), Record::of(0, &recorded), "{fixture:?}");
}

#[test]
fn every_bot_of_every_game_ends_as_in_a_recorded_game() {
    for game in games::all() {
        for (seed, bot) in (0..).zip(&game.bots) {
            let searches = bot.settings.iter().any(|(param, _)| param.key == "plans");
            let mut seats = vec!["rookie".to_owned(); *game.seats.start()];
            seats[0] = format!("{}{}", bot.name, if searches { ":plans=64" } else { "" });
            assert_same_as_recorded(Setup::new(game.id, seats, seed));
        }
    }
}

#[test]
fn so_does_a_race_in_every_league() {
    for league in ["wood", "bronze", "silver", "gold", "legend"] {
        for seed in 0..8 {
            assert_same_as_recorded(
                Setup::new("racing", ["rookie", "magus:plans=32"], seed).with_option("league", league),
            );
        }
    }
}

#[test]
fn a_result_that_came_early_is_not_credited_to_a_bot_that_joins_on_resuming() {
    let (setup, aim) =
        (Setup::new("racing", ["rookie", "rookie:drift=0"], 1), Aim::Rate { pairing: Pairing::All, sprt: None });
    let brief = Brief { setup, map_kind: None, players: None, turn_ms: None, games: 20, aim };
    let mut stopped = Study::new(brief.clone()).unwrap();
    let early = std::iter::from_fn(|| stopped.next_fixture()).nth(7).unwrap();

    let mut resumed = Study::new(brief).unwrap();
    resumed.apply(Entry::Game(early.play().unwrap())).unwrap();
    let entry = resumed.invite("rookie:drift=1").unwrap();
    assert_eq!(entry, Entry::Join { seat: "rookie:drift=1".into(), round: 4 });
}
