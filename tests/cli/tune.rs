//! `pitlane tune`.

use crate::{Folder, assert_contains};

#[test]
fn a_poor_bot_is_improved_and_the_result_is_ready_to_paste() {
    let text = Folder::new().text("tune racing rookie:drift=0 --param drift --games 256 --confirm 60 --seed 1");
    assert_contains(&text, &["the result is better than the start", "Use this seat:\n  rookie:drift="]);
}

#[test]
fn a_parameter_that_does_nothing_gives_no_gain() {
    let text = Folder::new().text("tune racing rookie:block=false --param rescue --games 64 --confirm 20 --seed 1");
    assert_contains(&text, &["No gain", "Keep the values"]);
}

#[test]
fn a_program_is_tuned_through_its_placeholders_just_as_the_same_bot_built_in() {
    let folder = Folder::new();
    let flags = "--games 32 --confirm 4 --seed 1 --set laps=1 --turn-ms 0";
    let built_in = folder.json(&format!("tune racing rookie:drift=0 --param drift=0:6 {flags}"));
    let call = format!("tune racing 'cmd:pitlane bot racing rookie:drift={{d}}' --param d=0.0:0:6 {flags}");
    let program = folder.json(&call);
    assert_eq!(program["params"][0]["path"], built_in["params"][0]["path"]);
    assert_eq!(program["seat"], format!("cmd:pitlane bot racing {}", built_in["seat"].as_str().unwrap()));
    assert!(program["times"]["turns"].as_u64() > Some(0) && program["errors"] == 0, "{program}");
}

#[test]
fn a_run_resumes_through_a_runner_to_the_same_result() {
    let folder = Folder::new();
    let call = "tune racing rookie:drift=0 rookie --param drift,cornering --games 192 --confirm 8 --journal run.jsonl";
    let (whole, text) = (folder.json(call), folder.read("run.jsonl"));
    folder.write("run.jsonl", &text[..text.len() / 3]);
    assert_eq!(folder.json(&format!("{call} --runner 'pitlane worker'")), whole);
}

#[test]
fn a_mistake_is_named() {
    let folder = Folder::new();
    folder.assert_refused("tune racing rookie --param speed", &["unknown number to tune", "drift"]);
    folder.assert_refused("tune racing cmd:./bot --param x=1:0:2", &["no {x}"]);
}
