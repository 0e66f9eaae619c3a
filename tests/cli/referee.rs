//! `pitlane referee`, called as cg-brutaltester, psyleague and cgarena call it.

use crate::Folder;
use serde_json::{Value, json};

const STRONG: &str = "'pitlane bot racing rookie'";
const WEAK: &str = "'yes 0 0 0'";

#[test]
fn brutaltester_gets_a_score_a_seat_then_the_seed_and_nothing_on_stderr() {
    let folder = Folder::new();
    for (players, expected) in [
        (format!("-p1 {STRONG} -p2 {WEAK} -d seed=-5"), "1\n0\nseed=-5\n"),
        (format!("-p2 {STRONG} -p1 {WEAK} -d seed=1 -s -d 'seed=2\n'"), "0\n1\nseed=2\n"),
        (format!("-p1 {WEAK} -p2 false -seed 3 -league gold"), "1\n-1\nseed=3\n"),
    ] {
        let output = folder.run(&format!("referee racing --turn-ms 0 {players}"), "");
        assert_eq!(
            (output.status.code(), &output.stdout[..], &output.stderr[..]),
            (Some(0), expected.as_bytes(), &[][..])
        );
    }
}

#[test]
fn the_leagues_get_one_object_with_the_figures_that_bots_report() {
    let folder = Folder::new();
    let log =
        r"[TDATA] size = 4\n[PDATA] plan = ram\n[PDATA+] n = 2\n[PDATA+] n = 3\n[PDATA][7] lead = -1.5\n[PDATA] no\n";
    folder.write("bot.sh", &format!("printf '{log}' >&2"));
    let result = folder.json(&format!("referee racing --turn-ms 0 --seed {} {WEAK} 'sh bot.sh'", i64::MIN));
    assert_eq!(json!([result["ranks"], result["errors"]]), json!([[0, 1], [0, 1]]));
    assert_eq!(result["test_data"], json!({"seed": i64::MIN, "size": 4, "turns": 1}));
    assert_eq!(result["player_data"], json!([{}, {"n": 5, "plan": "ram"}]));
    let attributes = result["attributes"].as_array().unwrap();
    assert!(attributes.contains(&json!({"name": "lead", "player": 1, "turn": 7, "value": "-1.5"})));
    assert!(attributes.iter().all(|attribute| attribute["value"].is_string()));
}

#[test]
fn the_file_serves_the_stock_scripts_and_is_a_replay_too() {
    let folder = Folder::new();
    folder.text(&format!("referee racing --turn-ms 0 -p1 \"sh -c 'echo oops >&2'\" -p2 {WEAK} -l game.json"));
    let file: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    assert_eq!((&file["scores"], &file["errors"]["1"]), (&json!({"0": -1, "1": 1}), &json!([])));
    assert!(file["errors"]["0"][0].as_str().unwrap().starts_with("oops\n"));
    assert!(folder.text("svg game.json").contains("<svg"));
}

#[test]
fn a_bot_that_is_not_there_gives_no_result() {
    let folder = Folder::new();
    folder.assert_refused(
        &format!("referee racing --turn-ms 0 -p1 {WEAK} -p2 'sh typo.sh'"),
        &["cannot start", "typo.sh"],
    );
    folder.assert_refused(&format!("referee racing -p1 {WEAK}"), &["takes 2 seats"]);
}
