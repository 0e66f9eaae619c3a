//! `pitlane arena` between built-in bots.

use crate::{Folder, assert_contains, column};
use pitlane::arena::Replay;
use serde_json::json;

const LADDER: &str = "arena racing rookie:drift=0 rookie rookie:drift=1.5 --seed 3";

#[test]
fn the_json_has_every_bot_in_the_order_given() {
    let report = Folder::new().json(&format!("{LADDER} --games 120"));
    assert_eq!((&report["games"], &report["seed"]), (&json!(120), &json!("3")));
    assert_eq!(column(&report, "name"), json!(["rookie:drift=0", "rookie", "rookie:drift=1.5"]));
    let figure = |bot: usize, key: &str| report["seats"][bot][key].as_f64().unwrap();
    for bot in 0..3 {
        assert_eq!(figure(bot, "wins") + figure(bot, "draws") + figure(bot, "losses"), 80.0);
    }
    assert!(figure(1, "elo") - figure(1, "elo_error") > figure(0, "elo") + figure(0, "elo_error"), "{report}");
}

#[test]
fn any_number_of_jobs_gives_the_same_results() {
    let folder = Folder::new();
    let call = format!("{LADDER} magus:plans=32 --neighbours --games 60 --map random");
    assert_eq!(folder.json(&format!("{call} --jobs 1")), folder.json(&format!("{call} --jobs 5")));
}

#[test]
fn a_test_stops_early_and_says_what_it_found() {
    let folder = Folder::new();
    for (bots, verdict) in
        [("rookie rookie:drift=0", "better"), ("rookie:drift=0 rookie", "worse"), ("rookie rookie", "no_gain")]
    {
        let report = folder.json(&format!("arena racing {bots} --sprt --seed 1"));
        assert_eq!(report["comparison"]["verdict"], verdict);
        assert!(report["games"].as_u64().is_some_and(|games| games < 200 && games % 2 == 0), "{report}");
    }
    assert_contains(
        &folder.text("arena racing rookie rookie:drift=0 --sprt=0,50 --seed 1"),
        &["is better", "% to ", "Elo ("],
    );
}

#[test]
fn a_listed_game_repeats_as_its_replay_shows() {
    let folder = Folder::new();
    let text = folder
        .text(&format!("{LADDER} --games 6 --map random --set laps=2 --list 3,1 --replays games --csv table.csv"));
    assert_contains(&text, &["6 games of racing, with seed 3", "Each row's score", "bot 3"]);
    let listed: Vec<(&str, &str)> = text.lines().filter_map(|line| line.split_once("pitlane ")).collect();
    assert_eq!(listed.len(), 2);
    for (cells, command) in listed {
        let (cells, again): (Vec<&str>, _) = (cells.split_whitespace().collect(), folder.replay(command));
        let saved = folder.read(&format!("games/game-{}-seed-{}.json", cells[0], again.setup.seed));
        assert_eq!(Replay::from_json(&saved).unwrap(), again);
        let seat = again.setup.seats.iter().position(|seat| seat == "rookie:drift=1.5").unwrap();
        assert_eq!(cells[1], ["won", "lost"][again.result.unwrap().ranks[seat]]);
    }
    assert_eq!(folder.read("table.csv").lines().count(), 4);
}

#[test]
fn a_mistake_is_named_before_any_game() {
    let folder = Folder::new();
    for (call, parts) in [
        ("rookie", &["at least 2 bots"][..]),
        ("rookie nobody", &["bot 2", "unknown bot"]),
        ("rookie rookie --games 0", &["games must be from 1"]),
        ("rookie rookie rookie --sprt", &["two bots"]),
        ("rookie rookie --sprt=5,0", &["rising"]),
        ("rookie rookie --players 3", &["takes 2 seats"]),
        ("rookie rookie --list 1,3", &["from 1 to 2"]),
        ("rookie rookie --csv nowhere/table.csv", &["cannot write"]),
    ] {
        folder.assert_refused(&format!("arena racing {call}"), parts);
    }
}
