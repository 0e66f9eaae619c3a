//! Faults that other arenas have had: hangs, false timeouts, games that never took place, and muddled books.

use crate::{Folder, assert_contains, column};
use serde_json::{Value, json};

/// Two games of `rookie` against a script.
fn against(script: &str, flags: &str) -> Value {
    let folder = Folder::new();
    folder.write("bot.sh", script);
    folder.json(&format!("arena racing rookie 'cmd:sh bot.sh' --games 2 --set max_turns=3 {flags}"))
}

#[test]
fn a_dead_bot_does_not_hang_a_run_with_no_time_limit() {
    for script in ["read -r laps; exit", "exec <&-; sleep 600", "echo 0 0 0"] {
        let report = against(script, "--turn-ms 0");
        assert_eq!([column(&report, "wins"), column(&report, "errors")], [json!([2, 0]), json!([0, 2])], "{script}");
    }
}

#[test]
fn a_megabyte_of_log_with_no_end_of_line_blocks_nothing() {
    let report = against("head -c 1000000 /dev/zero >&2; yes 0 0 0", "--turn-ms 0");
    assert_eq!(column(&report, "errors"), json!([0, 0]));
    assert_eq!(report["seats"][1]["times"]["turns"], 4);
}

#[test]
fn being_late_is_reported_apart_and_too_many_jobs_are_warned_of() {
    let report = against("echo 0 0 0; echo 0 0 0; sleep 600", "--turn-ms 5");
    assert_eq!([column(&report, "timeouts"), column(&report, "errors")], [json!([0, 2]), json!([0, 0])]);

    let jobs = std::thread::available_parallelism().unwrap().get() + 1;
    let output = Folder::new().run(&format!("arena racing rookie 'cmd:sleep 600' --games 2 --jobs {jobs}"), "");
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["programs may be late"]);
    assert_contains(
        &String::from_utf8_lossy(&output.stdout),
        &["lower --jobs", "Response times", "did not answer in time"],
    );
}

#[test]
fn a_mistyped_path_rates_nobody_and_leaves_the_journal_fit_for_the_right_one() {
    let folder = Folder::new();
    let flags = "--games 2 --turn-ms 0 --journal run.jsonl";
    for seat in ["cmd:./bto", "'cmd:sh bto.sh'", "'cmd:sh -c ./bto'"] {
        folder.assert_refused(&format!("arena racing rookie {seat} {flags}"), &["cannot start", "bto"]);
        assert!(!folder.read("run.jsonl").contains("rank"));
    }
    assert_eq!(folder.json(&format!("arena racing rookie rookie {flags}"))["games"], 2);
}

#[test]
fn lopsided_results_give_numbers_and_end_the_test() {
    let report = Folder::new().json("arena racing rookie cmd:false --sprt=-1500,-500 --turn-ms 0");
    assert_eq!((&report["comparison"]["verdict"], &report["seats"][0]["losses"]), (&json!("better"), &json!(0)));
    assert!(report["games"].as_u64() < Some(200), "{report}");
    assert!(["elo", "elo_error"].iter().all(|key| report["seats"][1][key].is_f64()), "{report}");
}

#[test]
fn a_seed_changes_no_count_and_a_fault_names_the_bot_in_either_seat() {
    let folder = Folder::new();
    for (bots, errors, blame) in
        [("rookie cmd:false", [0, 1], "bot 2 stopped"), ("cmd:false rookie", [1, 0], "bot 1 stopped")]
    {
        for games in [1, 3] {
            let call = format!("arena racing {bots} --games {games} --seed 0 --turn-ms 0");
            let report = folder.json(&call);
            assert_eq!(
                (&report["games"], column(&report, "errors")),
                (&json!(games), json!(errors.map(|one| one * games)))
            );
            assert_contains(&folder.text(&call), &["In game 1", blame, &format!("pitlane play racing {bots} --seed")]);
        }
    }
}
