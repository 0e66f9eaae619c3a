//! Stopping a run, and going on with it.

use crate::{Folder, PITLANE, assert_contains, column, wait_until};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};
use std::fs::File;
use std::process::Child;

const SAMPLE: &str = include_str!("study-v1.jsonl");
const SAMPLE_CALL: &str = "arena racing rookie rookie:drift=0 rookie:drift=1 --journal run.jsonl";

/// Plays as a rookie, but waits before its fourth game for as long as there is a file `hold`.
const HOLDING_BOT: &str = "
echo >> started
if [ $(wc -l < started) = 4 ]; then touch held; while [ -e hold ]; do sleep 0.01; done; fi
exec pitlane bot racing rookie:drift=1";
const HELD: &str = "arena racing rookie 'cmd:sh bot.sh' --games 8 --seed 5 --turn-ms 0 --jobs 1 --set laps=1";

fn hold(folder: &Folder, mut command: std::process::Command) -> Child {
    folder.write("bot.sh", HOLDING_BOT);
    folder.write("hold", "");
    let [out, err] = ["out", "err"].map(|name| File::create(folder.path(name)).unwrap());
    let child = command.stdout(out).stderr(err).spawn().unwrap();
    wait_until(|| folder.path("held").exists());
    child
}

fn signal(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

fn scores(report: &Value) -> [Value; 4] {
    ["wins", "losses", "errors", "elo"].map(|key| column(report, key))
}

#[test]
fn with_no_journal_named_an_interrupt_or_a_kill_loses_no_game_and_scores_no_unfinished_one() {
    for stop in [Signal::SIGINT, Signal::SIGKILL] {
        let folder = Folder::new();
        let mut pitlane = hold(&folder, folder.command(HELD));
        if stop == Signal::SIGKILL {
            wait_until(|| folder.read("err").contains(".jsonl"));
        }
        signal(&pitlane, stop);
        assert!(!pitlane.wait().unwrap().success());
        std::fs::remove_file(folder.path("hold")).unwrap();
        let said = folder.read("err");
        assert!(stop == Signal::SIGKILL || said.contains("Stopped after 3 of 8 games"), "{said}");
        let journal = said.split("--journal ").nth(1).unwrap().lines().next().unwrap();

        let resumed = folder.json(&format!("{HELD} --journal {journal}"));
        assert_eq!(folder.read("started").len(), 4 + 5);
        assert_eq!(scores(&resumed), scores(&folder.json(HELD)));
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal_and_keeps_its_journal_to_itself() {
    let folder = Folder::new();
    let call = format!("{HELD} --journal run.jsonl --json");
    let (plain, mut nohup) = (folder.command(&call), std::process::Command::new("nohup"));
    nohup.arg(PITLANE).args(plain.get_args()).current_dir(folder.path(""));
    nohup.envs(plain.get_envs().filter_map(|(key, value)| Some((key, value?))));
    let mut pitlane = hold(&folder, nohup);
    signal(&pitlane, Signal::SIGHUP);
    folder.assert_refused(&call, &["another run is writing"]);
    std::fs::remove_file(folder.path("hold")).unwrap();
    assert!(pitlane.wait().unwrap().success());
    assert_contains(&folder.read("out"), &[r#""games":8"#]);
}

#[test]
fn a_journal_cut_at_any_point_resumes_to_the_same_end() {
    let folder = Folder::new();
    let call = "arena racing rookie rookie:drift=0 rookie:drift=1 --neighbours --games 20 --jobs 3 --journal run.jsonl";
    let (whole, text) = (folder.json(call), folder.read("run.jsonl"));
    let second_line_end = text.match_indices('\n').nth(1).unwrap().0;
    for length in (second_line_end..text.len()).step_by(149) {
        folder.write("run.jsonl", &text[..length]);
        assert_eq!(folder.json(call), whole);
        assert_eq!(folder.read("run.jsonl").lines().count(), 21);
    }
}

#[test]
fn a_version_1_journal_is_read_however_an_editor_saved_it() {
    let folder = Folder::new();
    let twice = format!("{SAMPLE}{}\n", SAMPLE.lines().last().unwrap());
    for text in [SAMPLE, SAMPLE.trim_end(), &format!("\u{feff}{}\r\n", SAMPLE.replace('\n', "\r\n")), &twice] {
        folder.write("run.jsonl", text);
        let report = folder.json(SAMPLE_CALL);
        assert_eq!([column(&report, "wins"), column(&report, "timeouts")], [json!([3, 1, 0]), json!([0, 1, 0])]);
        assert_eq!(folder.read("run.jsonl"), text);
    }
}

#[test]
fn a_bot_joins_midway_but_a_mistyped_one_does_not() {
    let folder = Folder::new();
    let call = "arena racing --seed 1 --journal run.jsonl rookie rookie:drift=0";
    folder.text(&format!("{call} --games 10"));
    let before = folder.read("run.jsonl");
    folder.assert_refused(&format!("{call} rookie:drift=1"), &["raise --games above 10"]);
    folder.assert_refused(&format!("{call} cmd:./typo --games 22"), &["cannot start"]);
    assert_eq!(folder.read("run.jsonl"), before);
    let report = folder.json(&format!("{call} rookie:drift=1 --games 22"));
    let played = |bot: usize| ["wins", "draws", "losses"].map(|key| report["seats"][bot][key].as_u64().unwrap());
    assert_eq!([0, 1, 2].map(|bot| played(bot).iter().sum::<u64>()), [18, 18, 8]);
    assert_eq!(folder.json(&format!("{call} rookie:drift=1")), report);
}

#[test]
fn a_file_that_is_not_this_studys_journal_is_refused_and_left_alone() {
    let folder = Folder::new();
    for (text, flags, part) in [
        (SAMPLE, "--seed 8", "the seed 7"),
        (SAMPLE, "--set laps=1", "the options"),
        (SAMPLE, "--neighbours", "another aim"),
        (&SAMPLE.replace("rookie:drift=0", "cmd:touch ran"), "--games 10", "the bots"),
        (&SAMPLE.replace("\"version\":1", "\"version\":2"), "", "format version 2"),
        (&SAMPLE.replace("\"join\"", "\"jion\""), "", "line 4"),
        ("print('my bot')", "", "line 1"),
    ] {
        folder.write("run.jsonl", text);
        folder.assert_refused(&format!("{SAMPLE_CALL} {flags}"), &["run.jsonl", part]);
        assert_eq!(folder.read("run.jsonl"), text);
    }
    assert!(!folder.path("ran").exists());
}
