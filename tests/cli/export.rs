//! `pitlane export`: a bot's real sources, in one file, build with plain `rustc` and play the same game.

use super::{Folder, PATIENCE, assert_contains};
use pitlane::game::Reply;

/// CodinGame takes 100,000. The rest is kept for a bot that carries a network.
const MOST_CHARACTERS: usize = 75_000;

/// Runs rustc on `bot.rs` as CodinGame might, and wants no word from it.
fn compile(folder: &Folder, flag: &str) {
    let mut rustc = assert_cmd::Command::new("rustc");
    rustc.args([flag, "--edition", "2021"]).arg(folder.path("bot.rs")).arg("--out-dir").arg(folder.path(""));
    rustc.assert().success().stderr("");
}

#[test]
fn an_exported_champion_plays_the_same_whole_game() {
    let (folder, seat) = (Folder::new(), "champion:plans=400,depth=5,seed=5");
    folder.write("bot.rs", &folder.text(&format!("export racing {seat} --set league=gold")));
    compile(&folder, "-O");

    let replay = folder.replay(&format!("play racing {seat} rookie --set league=gold --seed 1"));
    let race = pitlane::arena::Match::from_replay(&replay).unwrap();
    let inputs: String = (0..race.turns()).filter_map(|turn| race.table().input(turn, 0)).collect();
    let answers = replay.turns.iter().map(|turn| match &turn.moves[0].as_ref().unwrap().reply {
        Reply::Answer(text) => text.as_str(),
        Reply::Failure(failure) => panic!("{seat} {failure}"),
    });
    let mut program = assert_cmd::Command::new(folder.path("bot"));
    program.write_stdin(inputs).timeout(PATIENCE).assert().success().stdout(answers.collect::<String>());
}

#[test]
fn every_bot_fits_and_is_sound_code_with_nothing_spare() {
    let folder = Folder::new();
    for game in pitlane::games::all() {
        for (index, bot) in game.bots.iter().enumerate() {
            let file = folder.text(&format!("export {} {}", game.id, bot.name));
            assert!(file.chars().count() < MOST_CHARACTERS, "{} has {} characters", bot.name, file.chars().count());
            let has_budget = bot.settings.iter().any(|(param, _)| param.key == "ms");
            assert_eq!(file.contains("Instant"), has_budget, "only a searching bot needs the clock");
            if !game.bot_types[..index].contains(&game.bot_types[index]) {
                folder.write("bot.rs", &file);
                compile(&folder, "--emit=metadata");
            }
        }
    }
}

#[test]
fn the_budget_is_a_safe_time_unless_the_seat_names_one() {
    let folder = Folder::new();
    for (seat, ms, is_risky) in [
        ("magus:depth=4", 56, false),
        ("magus:ms=20", 20, false),
        ("magus:MS=74", 74, true),
        ("magus:plans=9", 0, true),
    ] {
        let output = folder.run(&format!("export racing {seat}"), "");
        assert_contains(&String::from_utf8_lossy(&output.stdout), &[&format!(r#"("ms", "{ms}"),"#)]);
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("ms=56 is safe"), is_risky, "{seat}");
    }
}

#[test]
fn only_a_sound_built_in_seat_is_exported() {
    let folder = Folder::new();
    folder.assert_refused("export racing cmd:./bot", &["only built-in bots", "rookie"]);
    folder.assert_refused("export racing magus:depth=0", &["depth must be"]);
    folder.assert_refused("export racing rookie --set league=iron", &["league must be"]);
}
