//! `pitlane worker`, and `--runner`.

use crate::{Folder, assert_contains};
use serde_json::{Value, json};

const LADDER: &str = "arena racing rookie rookie:drift=0 rookie:drift=1 --neighbours --games 24 --seed 2";

#[test]
fn a_worker_answers_a_line_with_what_play_gives() {
    let folder = Folder::new();
    let job = json!({"id": 4, "setup": {"game": "racing", "seats": ["rookie:drift=0", "rookie"], "seed": "-7"}});
    let record: Value = serde_json::from_slice(&folder.run("worker", &format!("\u{feff}{job}\r\n\n")).stdout).unwrap();
    let played = folder.json("play racing rookie:drift=0 rookie --seed -7");
    assert_eq!(
        json!([record["id"], record["turns"], record["seats"][1]["rank"]]),
        json!([4, played["turns"], played["ranks"][1]])
    );
}

#[test]
fn a_worker_refuses_nonsense_and_starts_programs_only_if_allowed() {
    let folder = Folder::new();
    let job =
        json!({"id": 0, "setup": {"game": "racing", "seats": ["cmd:touch ran", "rookie"]}, "turn_ms": 0}).to_string();
    for (input, part) in [("nonsense", "job 1: this is no game"), (&job, "--programs")] {
        let output = folder.run("worker", input);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert_contains(&String::from_utf8_lossy(&output.stderr), &[part]);
    }
    assert!(!folder.path("ran").exists());
    assert!(folder.run("worker --programs", &job).status.success() && folder.path("ran").exists());
}

#[test]
fn a_runner_gives_the_same_results_even_if_it_shuffles_repeats_chatters_or_dies() {
    let folder = Folder::new();
    let expected = folder.json(LADDER);
    for script in [
        "pitlane worker",
        "echo Welcome; pitlane worker | sort -r | sed p",
        "pitlane worker | tail -n 2; printf '{\"id'; kill -9 $$",
    ] {
        folder.write("runner.sh", script);
        assert_eq!(folder.json(&format!("{LADDER} --runner 'sh runner.sh' --batch 5")), expected, "{script}");
    }
}

#[test]
fn a_runner_that_answers_nothing_is_a_mistake() {
    let folder = Folder::new();
    folder.assert_refused(&format!("{LADDER} --runner false"), &["the runner", "status: 1", "answered none"]);
    folder.assert_refused(&format!("{LADDER} --runner ./missing"), &["the runner", "cannot start"]);
}
