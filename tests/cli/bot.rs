//! `pitlane bot`.

use crate::{Folder, PITLANE, assert_contains};
use pitlane::arena::Replay;
use pitlane::game::Reply;

fn replies(replay: Replay) -> Vec<Reply> {
    replay.turns.into_iter().flat_map(|turn| turn.moves).flatten().map(|played| played.reply).collect()
}

#[test]
fn every_bot_plays_the_same_game_in_process_and_over_pipes() {
    let folder = Folder::new();
    for bot in &pitlane::games::find("racing").unwrap().bots {
        let searches = bot.settings.iter().any(|(param, _)| param.key == "plans");
        let seat = format!("{}:{}", bot.name, if searches { "plans=200" } else { "" });
        for (seed, league) in ["wood", "bronze", "silver", "gold", "legend"].into_iter().enumerate() {
            let rules = format!("--set league={league}");
            let play =
                |seat: &str| folder.replay(&format!("play racing {seat} {seat} {rules} --seed {seed} --turn-ms 0"));
            let inside = replies(play(&seat));
            assert!(inside.len() > 100, "{seat} in {league} made only {} moves", inside.len());
            assert_eq!(
                replies(play(&format!("\"cmd:'{PITLANE}' bot racing {seat} {rules}\""))),
                inside,
                "{seat} in {league}"
            );
        }
    }
}

#[test]
fn it_answers_each_turn_and_ends_with_its_input() {
    let output = Folder::new().run("bot racing rookie --set league=wood", "0 0 3000 0 3000 0\r\n0 900\r\n");
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 1);
}

#[test]
fn input_from_another_league_is_refused_with_the_line_expected() {
    let output = Folder::new().run("bot racing rookie", "0 0 3000 0 3000 0\n0 900\n");
    assert_eq!(output.status.code(), Some(2));
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["\"laps\"", "0 0 3000"]);
}

#[test]
fn programs_and_bad_seeds_are_refused() {
    let folder = Folder::new();
    folder.assert_refused("bot racing cmd:cat", &["built-in", "rookie"]);
    let output = folder.command("bot racing rookie").env("PITLANE_BOT_SEED", "soon").output().unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["PITLANE_BOT_SEED", "\"soon\""]);
}
