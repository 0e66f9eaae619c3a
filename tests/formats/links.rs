//! What links hold, before the page compresses it.

use super::{REPLAY, assert_refused, open};
use pitlane::Result;
use pitlane::arena::{Link, LinkContent, MAX_FILE_BYTES, Match, SeatChange, Setup};
use pitlane::game::Edit;
use pitlane::math::Vec2;
use serde_json::{Value, json};

const LIVE: &str = include_str!("link-v1.json");

fn follow(text: &str) -> Result<Match> {
    Link::from_json(text.as_bytes())?.open()
}

fn play(game: &mut Match, turns: usize) {
    for _ in 0..turns {
        game.play_turn(|game, seat| game.decide(game.turns(), seat, None)).unwrap();
    }
}

fn checksums(game: &Match) -> Vec<u32> {
    game.replay().turns.iter().map(|turn| turn.checksum).collect()
}

fn edited(pointer: &str, value: Value) -> String {
    let mut link: Value = serde_json::from_str(LIVE).unwrap();
    *link.pointer_mut(pointer).unwrap() = value;
    link.to_string()
}

#[test]
fn a_live_link_repeats_the_race_with_its_changes_of_seat() {
    let mut game = Match::new(Setup::new("racing", ["magus:plans=64,seed=0", "jeff06:plans=64"], 7)).unwrap();
    for (seat, to) in [(0, "magus:plans=32,depth=3"), (1, "rookie"), (1, "jeff06:plans=16")] {
        play(&mut game, 5);
        game.change_seat(SeatChange { seat, to: to.into() }).unwrap();
    }
    let link = Link::live(&game).unwrap();
    let mut again = follow(&link.to_json().unwrap()).unwrap();
    assert_eq!(Link::live(&again).unwrap(), link, "passing it on before the changes keeps them");
    play(&mut game, 5);
    play(&mut again, 20);
    assert_eq!(checksums(&again), checksums(&game));
    assert_eq!(Link::live(&again).unwrap(), link);
}

#[test]
fn a_live_link_names_every_parameter() {
    let game = Match::new(Setup::new("racing", ["magus", "rookie"], 1)).unwrap();
    let LinkContent::Live { setup, .. } = Link::live(&game).unwrap().content else { panic!("it is not live") };
    let magus = game.game().bots.iter().find(|bot| bot.name == "magus").unwrap();
    assert_eq!(setup.seats[0].matches('=').count(), magus.settings.iter().count());
    assert_eq!(setup.options["league"], "legend");
    assert!(setup.map.is_some());
}

#[test]
fn a_version_1_link_opens_and_taking_over_calls_off_its_changes() {
    let mut game = follow(LIVE).unwrap();
    play(&mut game, 3);
    assert_eq!(game.lineup(), ["magus:plans=48,depth=5", "rookie"]);
    let mut game = follow(LIVE).unwrap();
    game.rewind(0);
    play(&mut game, 3);
    assert_eq!(game.lineup()[1], "jeff06:plans=32");
}

#[test]
fn a_version_1_exact_link_holds_a_version_1_replay() {
    let text = format!(r#"{{"version": 1, "engine": "0.1.0", "exact": {{"replay": {REPLAY}, "turn": 4}}}}"#);
    assert_eq!(follow(&text).unwrap().replay(), open(REPLAY).unwrap().replay());
}

#[test]
fn a_game_that_bots_cannot_repeat_is_shared_only_as_its_replay() {
    assert_refused(Link::live(&Match::new(Setup::new("racing", ["guest:Ada", "rookie"], 1)).unwrap()), "exact replay");
    let mut game = Match::new(Setup::new("racing", ["rookie", "rookie"], 1)).unwrap();
    game.edit(Edit { piece: 0, position: Vec2::new(500.0, 500.0), velocity: Vec2::ZERO }).unwrap();
    play(&mut game, 2);
    assert_refused(Link::live(&game), "moved by hand");
    assert_eq!(follow(&Link::exact(&game, 1).to_json().unwrap()).unwrap().replay(), game.replay());
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    assert_refused(follow(r#"{"version": 2}"#), "version 2, and this Pitlane reads up to 1");
    assert_refused(follow(&LIVE[..LIVE.len() / 2]), "damaged");
    assert_refused(follow(&" ".repeat(MAX_FILE_BYTES + 1)), "32 MB");
    assert_refused(follow(&edited("/live/setup/seats/0", json!("magus:depth=999"))), "depth must be");
    assert_refused(follow(&edited("/live/setup/seats/0", json!("cmd:bot"))), "built-in");
    assert_refused(follow(&edited("/live/changes/0/1/to", json!("nobody"))), "unknown bot");
    assert_refused(follow(&edited("/live/changes/0/1/seat", json!(7))), "no seat 8");
}
