//! A bot can leave home: its real sources, in one file, build with plain `rustc` and play the same game.
#![cfg(not(target_arch = "wasm32"))]

use assert_cmd::Command;
use pitlane::arena::{Match, Setup};
use pitlane::game::Reply;
use std::path::Path;

const MAIN: &str = r#"
fn main() -> Result<()> {
    let bots = games::racing::bots::all();
    let bot = bots.iter().position(|bot| bot.info.name == "magus").unwrap();
    let mut settings = bots[bot].info.settings.clone();
    settings.set("plans", "400")?;
    let player = game::Player { bot, settings, seed: 5, level: math::lanes::Level::best() };
    game::serve(&bots, &player, &Default::default(), &mut std::io::stdin().lock(), &mut std::io::stdout())
}
"#;

/// A file with its modules written in place, but for those that need the `full` feature.
fn inline(file: &Path) -> String {
    let source = std::fs::read_to_string(file).unwrap();
    let mut previous = "";
    let expand = |line| {
        let attribute = std::mem::replace(&mut previous, line);
        let declaration = line.trim_start_matches("pub ").strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';'));
        let Some(name) = declaration.filter(|_| !attribute.starts_with("#[cfg(")) else { return format!("{line}\n") };
        let chosen =
            attribute.split_once("path = \"").map(|(_, rest)| rest.trim_end_matches(['"', ')', ']']).to_owned());
        let candidates = chosen.into_iter().chain([format!("{name}.rs"), format!("{name}/mod.rs")]);
        let module = candidates.map(|path| file.with_file_name(path)).find(|path| path.exists()).unwrap();
        format!("{} {{\n{}}}\n", line.trim_end_matches(';'), inline(&module))
    };
    source.lines().map(expand).collect()
}

#[test]
fn magus_in_one_file_builds_without_crates_and_plays_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("bot.rs"), folder.path().join("bot"));
    std::fs::write(&source, inline(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs")) + MAIN).unwrap();
    Command::new("rustc").args(["-O", "--edition", "2021", "-o"]).args([&program, &source]).assert().success();

    let mut race = Match::new(Setup::new("racing", ["magus:plans=400,seed=5", "rookie"], 1)).unwrap();
    let turns = race.play_out().unwrap().turns;
    let inputs: String = (0..turns).filter_map(|turn| race.table().input(turn, 0)).collect();
    let answers = race.replay().turns.iter().map(|turn| match &turn.moves[0].as_ref().unwrap().reply {
        Reply::Answer(text) => text.as_str(),
        Reply::Failure(failure) => panic!("magus {failure}"),
    });
    Command::new(&program).write_stdin(inputs).assert().success().stdout(answers.collect::<String>());
}
