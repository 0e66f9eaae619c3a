//! Games recorded elsewhere, read from the folder that `PITLANE_TRACES` names.

use pitlane::game::{Game, Referee, Reply};
use pitlane::games::racing::{Options, Race, Racing};
use serde::Deserialize;
use std::io::Write;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct RecordedTurn {
    pub inputs: [Vec<String>; 2],
    pub outputs: [Vec<String>; 2],
    /// For each pod: x, y, vx, vy, degrees and the next checkpoint.
    pub after: [[f64; 6]; 4],
}

pub struct Trace {
    pub name: String,
    pub start: Race,
    pub turns: Vec<RecordedTurn>,
}

impl RecordedTurn {
    pub fn play(&self, race: &mut Race) {
        for (seat, lines) in self.outputs.iter().enumerate() {
            race.submit(seat, &Reply::Answer(lines.join("\n")));
        }
        race.advance();
    }
}

pub fn folder() -> Option<PathBuf> {
    let folder = std::env::var_os("PITLANE_TRACES").map(|games| PathBuf::from(games).join("racing"));
    if folder.is_none() {
        // Straight to the stream: the test runner hides what `eprintln!` prints.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        std::io::stderr().write_all(format!("skipped {test}: PITLANE_TRACES is not set\n").as_bytes()).unwrap();
    }
    folder
}

pub fn traces() -> Option<Vec<Trace>> {
    let mut paths: Vec<_> = folder()?.join("traces").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    paths.sort();
    assert!(paths.len() >= 28, "only {} traces found", paths.len());
    Some(paths.into_iter().map(read).collect())
}

fn read(path: PathBuf) -> Trace {
    let text = std::fs::read_to_string(&path).unwrap();
    let mut lines = text.lines();
    let setup: serde_json::Value = serde_json::from_str(lines.next().unwrap()).unwrap();
    Trace {
        name: path.file_stem().unwrap().to_string_lossy().into(),
        start: Race::new(&Options::default(), &Racing::read_map(&setup["map"].to_string()).unwrap()),
        turns: lines.map(|line| serde_json::from_str(line).unwrap()).collect(),
    }
}
