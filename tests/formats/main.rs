//! Stored formats. The samples were saved by version 1 and are never rewritten: they must keep opening.
#![cfg(not(target_arch = "wasm32"))]

mod links;

use pitlane::arena::{MAX_FILE_BYTES, Match, Replay};
use pitlane::game::{Failure, Reply};
use pitlane::{Result, games};
use serde_json::{Value, json};

const REPLAY: &str = include_str!("replay-v1.json");
const EDITED_REPLAY: &str = include_str!("replay-v1-edits.json");
const TRACK: &str = include_str!("track-v1.json");

fn open(text: &str) -> Result<Match> {
    Match::from_replay(&Replay::from_json(text)?)
}

fn read_track(text: &str) -> Result<Value> {
    games::find("racing")?.read_map(text)
}

fn edited(pointer: &str, value: Value) -> String {
    let mut replay: Value = serde_json::from_str(REPLAY).unwrap();
    *replay.pointer_mut(pointer).unwrap() = value;
    replay.to_string()
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, part: &str) {
    let message = result.err().expect("it was accepted").to_string();
    assert!(message.contains(part), "{message}");
}

#[test]
fn a_version_1_replay_plays_back_to_its_result() {
    let game = open(REPLAY).unwrap();
    assert_eq!(game.replay(), &Replay::from_json(REPLAY).unwrap());
    let outcome = game.outcome().unwrap();
    assert_eq!((&outcome.ranks, &outcome.errors, outcome.turns), (&vec![0, 1], &vec![0, 1], 6));
    let last = game.replay().turns[5].moves[1].as_ref().unwrap();
    assert_eq!((&last.reply, last.log.as_str()), (&Reply::Failure(Failure::Timeout), "turn 6\n"));
    assert_eq!(game.replay().turns[2].changes[0].to, "rookie:drift=0");
}

#[test]
fn a_version_1_replay_keeps_its_guests_and_edits() {
    let game = open(EDITED_REPLAY).unwrap();
    assert_eq!((game.turns(), game.seat_name(0, 1)), (2, Some("Right")));
    assert_eq!(game.table().pieces(2)[1].position, [8500, 3000].into());
}

#[test]
fn a_seat_is_named_after_its_program_or_its_retired_bot() {
    for (seat, name) in [
        ("cmd:/usr/bin/python3.12 -u bots/mine.py --level=a.b", "mine.py"),
        ("cmd:./target/release/bot 0.5", "bot"),
        ("rookie:gone=1", "rookie"),
    ] {
        assert_eq!(open(&edited("/setup/seats/0", json!(seat))).unwrap().seat_name(0, 0), Some(name));
    }
}

#[test]
fn a_version_1_track_is_read_alone_and_from_the_replay() {
    let track = json!({ "laps": 2, "checkpoints": [[2000, 2000], [12000, 3000], [7000, 7500]] });
    assert_eq!([read_track(TRACK), read_track(REPLAY)], [Ok(track.clone()), Ok(track)]);
}

#[test]
fn a_replay_outlives_its_bots() {
    assert_eq!(open(&edited("/setup/seats/0", json!("retired:depth=3"))).unwrap().turns(), 6);
}

#[test]
fn a_newer_version_is_refused_as_such() {
    let newer = r#"{"format": "pitlane-replay", "version": 2, "turns": "packed"}"#;
    assert_refused(open(newer), "version 2, and this Pitlane reads up to 1");
    assert_refused(read_track(newer), "version 2, and this Pitlane reads up to 1");
    assert_refused(
        read_track(r#"{"format": "pitlane-track", "version": 2, "checkpoints": [[1, 2], [3, 4]]}"#),
        "version 2",
    );
}

#[test]
fn a_file_cut_anywhere_is_refused_as_cut_short() {
    // A number cut at its sign or point is reported as damaged instead.
    for length in (1..REPLAY.trim_end().len()).filter(|length| !REPLAY[..*length].ends_with(['.', '-'])) {
        assert_refused(open(&REPLAY[..length]), "cut short");
        assert_refused(read_track(&REPLAY[..length]), "cut short");
    }
}

#[test]
fn damage_is_named_with_its_turn() {
    assert_refused(open(&edited("/turns/1/moves/0/answer", json!("0 0 0\n0 0 0\n"))), "damaged at turn 2");
    assert_refused(open(&edited("/turns/3/checksum", json!(1))), "damaged at turn 4");
    assert_refused(open(&edited("/turns/4/moves", json!([]))), "turn 5: a move is missing");
    assert_refused(open(&edited("/turns/2/changes/0/seat", json!(7))), "no seat 8");
    assert_refused(open(&edited("/setup/map/laps", json!(0))), "laps must be");
}

#[test]
fn a_replay_that_lost_turns_or_claims_another_result_is_refused() {
    let turns = &Replay::from_json(REPLAY).unwrap().turns[..4];
    assert_refused(open(&edited("/turns", json!(turns))), "do not lead to its result");
    assert_refused(open(&edited("/result/ranks", json!([1, 0]))), "do not lead to its result");
}

#[test]
fn a_replay_saved_again_by_an_editor_opens() {
    assert_eq!(open(&format!("\u{feff}{}", REPLAY.replace('\n', "\r\n"))).unwrap().turns(), 6);
}

#[test]
fn other_files_are_not_taken_for_replays() {
    assert_refused(open(TRACK), "not a Pitlane replay");
    assert_refused(open(&" ".repeat(MAX_FILE_BYTES + 1)), "32 MB");
}

#[test]
fn version_1_replays_and_maps_of_the_other_games_open() {
    for (game, seats, replay, map) in [
        ("bits", 2, include_str!("bits-replay-v1.json"), include_str!("bits-map-v1.json")),
        ("chips", 3, include_str!("chips-replay-v1.json"), include_str!("chips-map-v1.json")),
    ] {
        let played = open(replay).unwrap();
        assert_eq!((played.game().id, played.seats(), played.turns()), (game, seats, 8));
        assert_eq!(played.game().read_map(map).ok(), played.replay().setup.map);
    }
}
