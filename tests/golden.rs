//! One race that must have the same replay everywhere: natively at every instruction set, and in every browser.
//!
//! Any change to the referee, the lanes or the bots shows here. If it is meant, pin the new figures.

use pitlane::arena::{Match, Seat, Setup};
use pitlane::game::Player;
use pitlane::math::Fingerprint;
use pitlane::math::lanes::Level;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};
#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

/// Between them the two use every operator that has lanes of its own.
const SEATS: [&str; 2] =
    ["magus:plans=2000", "jeff06:plans=1000,selection=roulette,crossover=0.3,replacement=generational"];

/// The number of turns, and a digest of every byte of the replay's turns and result.
fn play(league: &str, level: Level) -> (usize, u32) {
    let mut race = Match::new(Setup::new("racing", SEATS, 2016).with_option("league", league)).unwrap();
    while race.outcome().is_none() {
        race.play_turn(|race, seat| {
            let Seat::BuiltIn(player) = race.seat(0, seat)?.clone() else { unreachable!() };
            race.consult(race.turns(), seat, &Player { level, ..player }, None)
        })
        .unwrap();
    }
    let mut digest = Fingerprint::default();
    digest.add(serde_json::to_vec(&(&race.replay().turns, race.outcome())).unwrap().into_iter().map(f64::from));
    (race.turns(), digest.finish())
}

#[test]
fn the_golden_race_is_the_same_at_every_instruction_set() {
    for level in Level::all() {
        assert_eq!(play("legend", level), (280, 4_006_486_833), "{}", level.name());
    }
}

#[test]
fn so_is_its_one_pod_twin() {
    for level in Level::all() {
        assert_eq!(play("silver", level), (223, 1_516_944_020), "{}", level.name());
    }
}
