//! What the page calls, and what it is told when it is wrong.

use crate::support::{Page, argument, json, refusal};
use js_sys::Uint8Array;
use pitlane::arena::{Match, SeatChange, Setup};
use pitlane::web::{
    LiveMatch, Mirror, TrackEditor, describe_game, describe_options, describe_seat, edit_seat, generate_map,
};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const SEATS: [&str; 2] = ["magus:plans=160", "jeff06:plans=160"];

fn setup() -> Setup {
    Setup::new("racing", SEATS, 7)
}

fn setup_with(key: &str, value: Value) -> Value {
    let mut setup = json!({ "game": "racing", "seats": SEATS });
    setup[key] = value;
    setup
}

#[wasm_bindgen_test]
fn mirrors_play_the_same_race_as_one_match() {
    let (mut page, mut alone) = (Page::new(&setup()), Match::new(setup()).unwrap());
    page.play_until(usize::MAX);
    assert_eq!(json(page.game.outcome().unwrap().unwrap()), json!(alone.play_out().unwrap()));
    assert_eq!(page.record(), json!(alone.replay().turns));
}

#[wasm_bindgen_test]
fn a_seat_change_replaces_what_was_played_ahead() {
    let mut page = Page::new(&setup());
    page.play_until(15);
    page.reseat(13, [SEATS[0], "rookie"]).unwrap();
    page.play_until(15);
    page.reseat(10, ["magus:plans=160,depth=3", SEATS[1]]).unwrap();
    page.play_until(usize::MAX);

    let mut alone = Match::new(setup()).unwrap();
    for _ in 0..10 {
        alone.play_turn(|game, seat| game.decide(game.turns(), seat, None)).unwrap();
    }
    alone.change_seat(SeatChange { seat: 0, to: "magus:plans=160,depth=3".into() }).unwrap();
    alone.play_out().unwrap();
    assert_eq!(page.record(), json!(alone.replay().turns));
}

#[wasm_bindgen_test]
fn old_thinking_is_forgotten_and_comes_back_the_same() {
    let mut page = Page::new(&setup());
    page.play_until(5);
    page.decide(5);
    let first = page.search(5);
    page.play_until(90);
    assert_eq!([5, 80, 90].map(|turn| page.game.first_undecided(turn, turn + 2)), [Some(5), None, Some(90)]);
    page.decide(5);
    assert_eq!(page.search(5), first);
    assert_eq!((page.game.first_undecided(5, 5), page.game.turns()), (None, 90));
}

#[wasm_bindgen_test]
fn a_replay_shows_the_search_that_was_played_or_says_that_it_does_not() {
    let mut page = Page::new(&setup());
    page.play_until(30);
    let search_again = |replay: &str| {
        let mut opened = Page::new(&setup());
        opened.game = LiveMatch::from_replay(replay).unwrap();
        opened.decide(25);
        opened.search(25)
    };
    let replay = page.game.to_replay();
    assert_eq!(page.search(25)["isAsPlayed"], true);
    assert_eq!(search_again(&replay), page.search(25));
    assert_eq!(search_again(&replay.replace(SEATS[0], "magus:plans=320"))["isAsPlayed"], false);
}

#[wasm_bindgen_test]
fn editing_a_seat_keeps_the_rest_of_it() {
    let edit = |seat, key, value| edit_seat("racing", seat, key, value).unwrap();
    assert_eq!(edit("Magus:seed=5,plans=320", "depth", " 9 "), "magus:plans=320,depth=9,seed=5");
    assert_eq!(edit("magus:depth=9", "depth", "6"), "magus");
}

#[wasm_bindgen_test]
fn every_stop_of_every_slider_is_short_and_allowed() {
    for bot in json(describe_game("racing").unwrap())["bots"].as_array().unwrap() {
        let bot = bot["name"].as_str().unwrap();
        for field in json(describe_seat("racing", bot).unwrap())["fields"].as_array().unwrap() {
            let (key, stops) = (field["param"]["key"].as_str().unwrap(), field["stops"].as_array().unwrap());
            assert!((2..=103).contains(&stops.len()), "{bot} {key}");
            assert_eq!(stops[field["stop"].as_u64().unwrap() as usize], field["default"], "{bot} {key}");
            for stop in stops.iter().map(|stop| stop.as_str().unwrap()) {
                assert!(stop.len() <= 14 && edit_seat("racing", bot, key, stop).is_ok(), "{bot} {key}={stop}");
            }
        }
    }
}

#[wasm_bindgen_test]
fn refusals_name_the_cause_and_what_is_allowed() {
    let start = |key, value| refusal(LiveMatch::new(argument(setup_with(key, value))));
    let cases = [
        (start("game", json!("chess")), "unknown game \"chess\"; use racing"),
        (start("seats", json!(["magus", "nobody"])), "seat 2: unknown bot \"nobody\"; use "),
        (start("seed", json!("soon")), "seed must be a whole number from "),
        (start("map", json!({ "checkpoints": [[1, 1]] })), "a track needs 2 to 64 checkpoints, not 1"),
        (refusal(describe_options(argument(setup_with("options", json!({ "laps": "99" }))))), "racing: laps must be"),
        (refusal(generate_map(argument(json!(setup())), "oval")), "unknown map \"oval\"; use classic, random"),
        (refusal(edit_seat("racing", "magus", "depth", "3,plans=1")), "depth must be a whole number from 1 to "),
        (refusal(describe_seat("racing", "cmd:bot")), "only the pitlane command runs cmd: seats"),
        (refusal(TrackEditor::new().map()), "a track needs 2 to 64 checkpoints, not 0"),
    ];
    for (message, start) in cases {
        assert!(message.starts_with(start), "{message}");
    }
}

#[wasm_bindgen_test]
fn a_refused_call_leaves_the_match_as_it_was() {
    let mut page = Page::new(&setup());
    page.play_until(8);
    let before = page.record();
    assert!(refusal(page.reseat(2, ["rookie", "magus:depth=0"])).starts_with("seat 2: magus: depth must be"));
    assert_eq!(refusal(page.game.accept(8, Vec::new())), "seat 1 gave no move on turn 9");
    assert!(page.game.accept(8, vec![Uint8Array::from(&[255; 9][..])]).is_err());
    assert!(refusal(Mirror::new().answer(&page.game.question(Some(8), 8, 0).unwrap())).contains("setup"));
    assert_eq!((page.record(), page.game.names(8)), (before, vec!["Magus".into(), "Jeff06".into()]));
    page.play_until(10);
}

#[wasm_bindgen_test]
fn repeated_bad_input_leaks_no_memory() {
    let long = "x".repeat(50_000);
    let refuse = |times| {
        for _ in 0..times {
            refusal(LiveMatch::new(argument(json!({ "game": long, "seats": 3 }))));
            refusal(edit_seat("racing", "magus", "depth", &long));
            refusal(Mirror::new().answer(&long));
        }
        std::arch::wasm32::memory_size::<0>()
    };
    let warmed_up = refuse(10);
    assert_eq!(refuse(1000), warmed_up);
}
