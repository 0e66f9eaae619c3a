//! Seeded maps, map files, and arranging a start.

use crate::support::*;
use pitlane::game::{Piece, Referee};
use pitlane::games::bits::rules::FIELD;
use pitlane::games::bits::{Bout, Lineup, Options};
use pitlane::math::Vec2;
use serde_json::json;

#[test]
fn a_seed_draws_with_javas_generator() {
    assert_eq!(
        json!(Lineup::generate(1))["snaffles"],
        json!([[6588, 2847], [9412, 4653], [2313, 2254], [13687, 5246], [6904, 5434], [9096, 2066], [8000, 3750]])
    );
}

#[test]
fn seeded_maps_are_mirrored_and_spaced_and_read_back_the_same() {
    for seed in (-100..100).chain([i64::MIN, i64::MAX]) {
        let lineup = Lineup::generate(seed);
        assert_eq!(Lineup::read(&json!(lineup).to_string()).as_ref(), Ok(&lineup));
        let world = lineup.world(Options::default());
        let places: Vec<_> = world.snaffles().map(|snaffle| world.position(snaffle)).collect();
        assert!([5, 7].contains(&places.len()) && places.iter().all(|place| places.contains(&(FIELD - *place))));
        assert!(world.snaffles().all(|one| (4..one).all(|other| world.separation(one, other) >= 1000.0 * 1000.0)));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (json!({ "snaffles": [] }), "1 to 7 snaffles, not 0"),
        (json!({ "snaffles": vec![[500, 500]; 8] }), "1 to 7 snaffles, not 8"),
        (
            json!({ "snaffles": [[500, 500], [149, 500]] }),
            "snaffle 2: [149, 500] is off the field; it needs x from 150",
        ),
        (json!({ "snaffles": [[500, 500, 1]] }), "snaffle 1: expected 2 numbers, or 4"),
        (json!({ "snaffles": [[500, 500, 1e300, 0]] }), "a speed of up to 10000"),
        (json!({ "snaffles": [[500, 500]], "wizards": [[500, 500]] }), "4 wizards, not 1"),
        (json!({ "snaffles": [[500, 500]], "bludgers": [] }), "2 bludgers, not 0"),
        (json!({ "snaffles": [[500, 500]], "poles": [] }), "unknown field `poles`"),
        (json!({ "wizards": [] }), "missing field `snaffles`"),
    ] {
        let refusal = Lineup::read(&file.to_string()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{file}: {refusal}");
    }
}

#[test]
fn an_arranged_start_is_rounded_and_keeps_bludgers_that_are_not_shown() {
    let lineup = Lineup::read(r#"{"snaffles": [[500, 500]], "bludgers": [[900, 900], [2000, 900, 5, 0]]}"#).unwrap();
    let mut pieces = Bout::new(lineup.world(NO_BLUDGERS)).pieces();
    pieces.push(Piece { position: Vec2::new(-9.0, 700.6), velocity: Vec2::new(3.2, 0.0), ..pieces[4] });
    let map = json!(lineup.arrange(&pieces).unwrap());
    assert_eq!(
        (&map["snaffles"], &map["bludgers"]),
        (&json!([[500, 500], [150, 701, 3, 0]]), &json!(lineup)["bludgers"])
    );
}

#[test]
fn only_snaffles_can_be_added_or_removed_and_nothing_resized() {
    let lineup = Lineup::generate(1);
    let pieces = Bout::new(lineup.world(Options::default())).pieces();
    let refusal = |pieces: &[Piece]| lineup.arrange(pieces).unwrap_err().to_string();
    assert_eq!(refusal(&pieces[1..]), "a map has 4 wizards, not 3");
    assert_eq!(refusal(&pieces[..pieces.len() - 1]), "a map has 2 bludgers, not 1");
    assert_eq!(
        refusal(&[&[Piece { radius: 1.0, ..pieces[0] }], &pieces[1..]].concat()),
        "a wizard always has a radius of 400"
    );
}
