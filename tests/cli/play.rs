//! `pitlane play` with built-in bots: results, seeds, maps, replays and mistakes.

use crate::{Folder, assert_contains};
use pitlane::arena::{MAX_FILE_BYTES, Match, Setup};
use serde_json::json;

const PLAY: &str = "play racing rookie rookie:drift=0";

#[test]
fn the_result_and_the_replay_are_the_librarys() {
    let (folder, call) = (Folder::new(), format!("{PLAY} --seed 3 --set laps=1 --set LAPS=2"));
    let mut game = Match::new(Setup::new("racing", ["rookie", "rookie:drift=0"], 3).with_option("laps", "2")).unwrap();
    let mut expected = json!(game.play_out().unwrap());
    expected["seed"] = json!("3");
    assert_eq!(folder.json(&call), expected);
    assert_eq!(&folder.replay(&call), game.replay());
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1, "no draft is left beside the replay");
}

#[test]
fn people_are_told_who_won_and_why() {
    let text = Folder::new().text("play racing rookie:drift=20 rookie --seed 1 --set league=wood");
    assert_contains(&text, &["Seat 2 (rookie) wins after", "seed 1.", "crossed the finish line first"]);
}

#[test]
fn seeds_may_be_negative_in_either_spelling() {
    let folder = Folder::new();
    for (flag, seed) in
        [("--seed -5", "-5"), ("--seed=-5", "-5"), ("--seed -9223372036854775808", "-9223372036854775808")]
    {
        assert_eq!(folder.json(&format!("{PLAY} {flag}"))["seed"], seed);
    }
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_game() {
    let folder = Folder::new();
    let (first, second) = (folder.json(PLAY), folder.json(PLAY));
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(folder.json(&format!("{PLAY} --seed {}", first["seed"])), first);
}

#[test]
fn a_map_is_a_file_or_else_a_kind() {
    let folder = Folder::new();
    let map = |name: &str| folder.replay(&format!("{PLAY} --map {name}")).setup.map.unwrap();
    assert_eq!(map("classic-8")["checkpoints"].as_array().unwrap().len(), 6);
    // The title is in Latin-1, as some spreadsheets save it.
    std::fs::write(folder.path("classic-8"), b"Caf\xe9\r\nx;y\r\n1000;2000\r\n9000;3000\r\n").unwrap();
    let drawn = json!({ "laps": 3, "checkpoints": [[1000, 2000], [9000, 3000]] });
    assert_eq!(map("classic-8"), drawn);
    assert_eq!(map("replay.json"), drawn);
}

#[test]
fn mistakes_are_named_with_what_is_allowed() {
    let folder = Folder::new();
    folder.write("bad.csv", "x,y\n1,2\n3,four\n");
    std::fs::File::create(folder.path("huge.json")).unwrap().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    folder.assert_refused("play chess rookie rookie", &["\"chess\"", "racing"]);
    folder.assert_refused("play racing rookie", &["2 seats, not 1"]);
    folder.assert_refused("play racing rookie rooky", &["seat 2", "\"rooky\"", "rookie", "cmd:"]);
    folder.assert_refused("play racing rookie:drift=99 rookie", &["seat 1", "drift", "0 to 20"]);
    for (flags, parts) in [
        ("--set league=diamond", ["\"diamond\"", "legend"]),
        ("--set lap=2", ["\"lap\"", "laps"]),
        ("--set laps", ["--set", "key=value"]),
        ("--seed 1.5", ["--seed", "whole number"]),
        ("--turn-ms -1", ["--turn-ms", "-1"]),
        ("--map nowhere.json", ["nowhere.json", "classic-13"]),
        ("--map bad.csv", ["bad.csv: line 3", "\"four\""]),
        ("--map huge.json", ["huge.json", "32 MB"]),
    ] {
        folder.assert_refused(&format!("{PLAY} {flags}"), &parts);
    }
}

#[test]
fn a_replay_path_is_checked_before_anything_starts() {
    for path in ["missing/replay.json", "."] {
        Folder::new()
            .assert_refused(&format!("play racing rookie cmd:missing --replay {path}"), &["cannot write", path]);
    }
}

#[test]
fn a_game_that_never_starts_leaves_the_old_replay_alone() {
    let folder = Folder::new();
    folder.write("replay.json", "precious");
    folder.assert_refused("play racing rookie cmd:missing --replay replay.json", &["cannot start"]);
    assert_eq!(folder.read("replay.json"), "precious");
}

#[cfg(unix)]
#[test]
fn a_replay_is_written_through_a_link() {
    let folder = Folder::new();
    folder.write("kept.json", "");
    std::os::unix::fs::symlink("kept.json", folder.path("replay.json")).unwrap();
    assert_eq!(folder.replay(PLAY).to_json() + "\n", folder.read("kept.json"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly_with_the_replay_saved() {
    let folder = Folder::new();
    for call in ["list racing", "--help", &format!("{PLAY} --replay replay.json")] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = folder.command(call).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{call}: {output:?}");
    }
    assert!(folder.path("replay.json").exists());
}
