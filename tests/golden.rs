//! Games that must each have the same replay everywhere: natively at every instruction set, and in every browser.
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
fn play(setup: &Setup, level: Level) -> (usize, u32) {
    let mut game = Match::new(setup.clone()).unwrap();
    while game.outcome().is_none() {
        game.play_turn(|game, seat| {
            let Seat::BuiltIn(player) = game.seat(0, seat)?.clone() else { unreachable!() };
            game.consult(game.turns(), seat, &Player { level, ..player }, None)
        })
        .unwrap();
    }
    let mut digest = Fingerprint::default();
    digest.add(serde_json::to_vec(&(&game.replay().turns, game.outcome())).unwrap().into_iter().map(f64::from));
    (game.turns(), digest.finish())
}

fn assert_golden(setup: Setup, pinned: (usize, u32)) {
    for level in Level::all() {
        assert_eq!(play(&setup, level), pinned, "{}", level.name());
    }
}

#[test]
fn the_golden_race_is_the_same_at_every_instruction_set() {
    assert_golden(Setup::new("racing", SEATS, 2016).with_option("league", "legend"), (280, 4_006_486_833));
}

#[test]
fn so_is_its_one_pod_twin() {
    assert_golden(Setup::new("racing", SEATS, 2016).with_option("league", "silver"), (223, 1_516_944_020));
}

#[test]
fn so_is_a_game_of_bits() {
    assert_golden(Setup::new("bits", ["champion:plans=300", "kitteh"], 2016), (153, 102_325_792));
}

#[test]
fn so_is_a_game_of_chips() {
    assert_golden(Setup::new("chips", ["champion:plans=200", "xylo", "gamoul", "rookie"], 2014), (18, 2_641_389_205));
}

#[test]
fn so_is_one_in_substeps() {
    assert_golden(
        Setup::new("chips", ["champion:plans=200", "xylo"], 2014).with_option("engine", "substeps"),
        (18, 3_875_278_555),
    );
}
