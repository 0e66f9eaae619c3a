//! Matches in which the caller plays a seat.

use crate::support::{Page, argument, json, refusal};
use pitlane::arena::Setup;
use pitlane::web::{HostedMatch, LiveMatch};
use serde_json::json;
use tsify::Tsify;
use wasm_bindgen_test::wasm_bindgen_test;

const ANSWER: &str = "8000 4500 60\n2000 2000 BOOST\n";

fn setup() -> Setup {
    Setup::new("racing", ["magus:plans=160", "guest:Me"], 7)
}

fn host_until(hosted: &mut HostedMatch, turns: usize) {
    while hosted.turns() < turns {
        hosted.offer(1, argument(json!({ "answer": ANSWER }))).unwrap();
        hosted.advance().unwrap();
    }
}

fn page_until(page: &mut Page, turns: usize) {
    while page.game.turns() < turns {
        page.game.offer(1, ANSWER.into());
        page.decide(page.game.turns());
    }
}

#[wasm_bindgen_test]
fn a_hosted_match_plays_the_race_that_the_page_does_from_any_turn() {
    let mut page = Page::new(&setup());
    let mut from_the_start = HostedMatch::new(setup().into_ts().unwrap()).unwrap();
    page_until(&mut page, 10);
    let mut resumed = HostedMatch::resume(&page.game.snapshot().unwrap(), true).unwrap();
    page_until(&mut page, 30);
    for hosted in [&mut from_the_start, &mut resumed] {
        host_until(hosted, 30);
        assert_eq!(hosted.to_replay(), page.game.to_replay());
        assert_eq!(hosted.input(30, 1), page.game.guest_input(1));
        assert_eq!([hosted.answer_lines(3, 1), hosted.answer_lines(30, 1)], [Some(2); 2]);
    }
}

#[wasm_bindgen_test]
fn a_turn_waits_for_its_guest_whose_failure_and_log_go_on_record() {
    let mut hosted = HostedMatch::new(setup().into_ts().unwrap()).unwrap();
    assert_eq!(refusal(hosted.advance()), "seat 2 gave no move on turn 1");
    hosted.offer(1, argument(json!({ "failure": "crash", "log": "oops\n", "ms": 1.5 }))).unwrap();
    hosted.advance().unwrap();
    assert_eq!(json(hosted.outcome().unwrap().unwrap())["errors"], json!([0, 1]));

    let recorded = LiveMatch::from_replay(&hosted.to_replay()).unwrap().guest_move(0, 1).unwrap().unwrap();
    assert_eq!(json(recorded), json!({ "answer": "", "failure": "crash", "log": "oops\n", "ms": 1.5 }));
}
