//! The ladder that tests/e2e/arena.spec.ts plays in the page, with one worker and with several.

use pitlane::arena::study::Study;
use serde_json::{Value, json};

#[test]
fn the_pages_ladder_ends_the_same_natively() {
    let pinned: Value = serde_json::from_str(include_str!("page-ladder.json")).unwrap();
    let setup = json!({ "game": "racing", "seats": pinned["seats"], "seed": pinned["seed"] });
    let brief = json!({ "setup": setup, "games": pinned["games"], "aim": { "kind": "rate", "pairing": "neighbours" } });
    let mut study = Study::new(serde_json::from_value(brief).unwrap()).unwrap();
    while let Some(fixture) = study.next_fixture() {
        study.record(fixture.play().unwrap()).unwrap();
    }
    assert_eq!(json!(study.ladder().unwrap().report().to_csv().lines().collect::<Vec<_>>()), pinned["table"]);
}
