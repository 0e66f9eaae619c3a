//! Whole games of scripted ramming, written down from our referee, so that any change to a rule shows as a diff.
//!
//! Lines that start with `>` and the `map` line are played. The rest is what the referee must make of them.
//! After a deliberate change, run this test with `PITLANE_REWRITE=1`.

use pitlane::game::{Game, Referee, Reply};
use pitlane::games::racing::{League, Options, Race, Racing};
use std::path::Path;

/// Plays a transcript's commands and writes it down afresh.
fn transcribe(league: League, recorded: &str) -> String {
    let map = recorded.lines().next().unwrap();
    let track = Racing::read_map(map.strip_prefix("map ").unwrap()).unwrap();
    let mut race = Race::new(&Options { league, ..Options::default() }, &track);
    let mut lines = vec![map.to_owned()];
    for commands in recorded.lines().filter_map(|line| line.strip_prefix("> ")) {
        let input = race.observe(0).expect("the race goes on").to_string();
        lines.push(format!("{}: {}", race.world().turn + 1, input.trim_end().replace('\n', ", ")));
        lines.push(format!("> {commands}"));
        for (seat, answer) in commands.split(" | ").enumerate() {
            race.submit(seat, &Reply::Answer(answer.replace(", ", "\n")));
        }
        race.advance();
    }
    let outcome = race.outcome().expect("the race is over");
    lines.push(format!(
        "clocks {:?}, scores {:?}: {}",
        race.world().clocks,
        outcome.scores,
        outcome.reasons.join("; ")
    ));
    lines.join("\n") + "\n"
}

#[test]
fn every_league_plays_its_transcript() {
    use League::*;
    for (name, league) in [("wood", Wood), ("bronze", Bronze), ("silver", Silver), ("gold", Gold), ("legend", Legend)] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/racing/transcripts/{name}.txt"));
        let recorded = std::fs::read_to_string(&path).unwrap();
        let played = transcribe(league, &recorded);
        if std::env::var_os("PITLANE_REWRITE").is_some() {
            std::fs::write(&path, &played).unwrap();
            continue;
        }
        for (index, (played, recorded)) in played.lines().zip(recorded.lines()).enumerate() {
            assert_eq!(played, recorded, "{name}.txt, line {}", index + 1);
        }
        assert_eq!(played.lines().count(), recorded.lines().count(), "{name}.txt");
    }
}
