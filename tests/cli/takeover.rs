//! `pitlane play --from`.

use crate::{Folder, PITLANE, assert_contains};
use pitlane::arena::Replay;
use pitlane::game::Reply;

const BOT: &str = "magus:plans=64";

fn with_record() -> (Folder, Replay) {
    let folder = Folder::new();
    let record = folder.replay(&format!("play racing {BOT} rookie --seed 3 --set max_turns=30"));
    folder.write("old.json", &record.to_json());
    (folder, record)
}

fn checksums(replay: &Replay) -> Vec<u32> {
    replay.turns.iter().map(|turn| turn.checksum).collect()
}

#[test]
fn the_same_bots_play_on_to_the_same_game() {
    let (folder, record) = with_record();
    for seats in ["", "racing", &format!("{BOT} rookie"), &format!("racing {BOT} rookie")] {
        assert_eq!(folder.replay(&format!("play --from old.json --turn 12 {seats}")), record, "{seats}");
    }
}

#[test]
fn a_program_gets_the_earlier_inputs() {
    let (folder, record) = with_record();
    let program = format!("cmd:{PITLANE} bot racing {BOT}");
    let output =
        folder.run(&format!("play --from old.json --turn 12 '{program}' rookie --turn-ms 0 --replay new.json"), "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let replay = Replay::from_json(&folder.read("new.json")).unwrap();
    assert_eq!(checksums(&replay), checksums(&record));
    assert_eq!((&replay.turns[..11], &replay.turns[11].changes[0].to), (&record.turns[..11], &program));
    folder.assert_refused("play --from new.json --turn 20", &["seat 1", "not a built-in bot"]);
}

#[test]
fn earlier_answers_that_differ_are_dropped_with_a_note() {
    let (folder, record) = with_record();
    let output = folder.run("play --from old.json --turn 12 'cmd:yes 0 0 7' rookie --turn-ms 0 --replay new.json", "");
    let notes = String::from_utf8_lossy(&output.stderr);
    assert_contains(&notes, &["seat 1 first departs from the record on turn 1", "0 0 7"]);
    assert_eq!(notes.lines().count(), 1);
    let replay = Replay::from_json(&folder.read("new.json")).unwrap();
    assert_eq!(replay.turns[..11], record.turns[..11]);
    assert_eq!(replay.turns[11].moves[0].as_ref().unwrap().reply, Reply::Answer("0 0 7\n0 0 7\n".into()));
}

#[test]
fn a_program_that_crashes_before_it_takes_over_loses_with_its_log() {
    let (folder, _) = with_record();
    let output = folder.run("play --from old.json --turn 12 rookie 'cmd:sh -c \"echo oops >&2\"' --turn-ms 0", "");
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["seat 2 stopped before answering on turn 1"]);
    assert_contains(&String::from_utf8_lossy(&output.stdout), &["Seat 1 (rookie) wins after 12 turns", "oops"]);
}

#[test]
fn mistakes_are_refused() {
    let (folder, _) = with_record();
    folder.write("track.csv", "1,2\n3,4\n");
    folder.assert_refused("play --from old.json --turn 31", &["from 1 to 30", "not 31"]);
    folder.assert_refused("play --from old.json --turn 0", &["from 1 to 30"]);
    folder.assert_refused("play --from old.json", &["--turn"]);
    folder.assert_refused("play --from old.json --turn 2 rookie", &["give 2, not 1"]);
    folder.assert_refused("play --from old.json --turn 2 --set laps=1", &["--set"]);
    folder.assert_refused("play --from track.csv --turn 2", &["track.csv", "not a replay"]);
}
