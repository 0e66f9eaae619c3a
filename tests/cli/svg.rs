//! `pitlane svg`.

use crate::Folder;

fn with_replay() -> Folder {
    let folder = Folder::new();
    let replay = include_str!("../formats/replay-v1.json");
    folder.write("race.json", &replay.replace("Hello", "<script>&"));
    folder
}

#[test]
fn any_moment_is_drawn_and_messages_stay_text() {
    let folder = with_replay();
    let pictures =
        ["--turn 0", "--turn 2", "--turn 2.5", "--turn 6"].map(|turn| folder.text(&format!("svg race.json {turn}")));
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(folder.text("svg race.json"), pictures[3]);
    let document = roxmltree::Document::parse(&pictures[1]).unwrap();
    assert!(document.descendants().any(|node| node.has_tag_name("text") && node.text() == Some("<script>&")));
}

#[test]
fn size_theme_layers_and_file_are_chosen() {
    let folder = with_replay();
    let call = "svg race.json --turn 2 --width 320 --theme light --show positions --hide messages -o out.svg";
    assert_eq!(folder.text(call), "");
    let picture = folder.read("out.svg");
    crate::assert_contains(&picture, &["width='320' height='180'", "#f4f6fa", "12000, 3000"]);
    assert!(!picture.contains("script"));
}

#[test]
fn a_bot_thinks_in_any_seat() {
    let folder = with_replay();
    let call = "svg race.json --turn 2 --seat 2 --bot magus:plans=200";
    let plain = folder.text("svg race.json --turn 2");
    assert!(folder.text(call).len() > plain.len());
    assert_eq!(folder.text(&format!("{call} --hide plans,best-plan,prediction")), plain);
}

#[test]
fn mistakes_are_refused() {
    let folder = with_replay();
    for turn in ["7", "-1", "NaN"] {
        folder.assert_refused(&format!("svg race.json --turn {turn}"), &["from 0 to 6"]);
    }
    folder.assert_refused("svg race.json --show stars", &["unknown layer", "hit-circles"]);
    folder.assert_refused("svg race.json --turn 2 --seat 2", &["--bot"]);
    folder.assert_refused("svg race.json --turn 2 --seat 3 --bot magus", &["no seat 3"]);
    folder.assert_refused("svg race.json --seat 1", &["below 6"]);
}
