//! Games recorded elsewhere, read from the folder that `PITLANE_TRACES` names.
#![allow(dead_code, reason = "each test binary uses a part")]

use pitlane::arena::Setup;
use pitlane::game::{Failure, Reply};
use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;

pub struct Trace {
    pub name: String,
    /// The first line.
    pub header: Value,
    pub turns: Vec<Turn>,
}

/// A line of a trace, with whatever its game adds.
pub struct Turn(pub Value);

impl Trace {
    /// With a guest in every seat.
    pub fn setup(&self) -> Setup {
        let seats = vec!["guest:Recorded"; self.header["players"].as_u64().unwrap() as usize];
        let seed = self.header["seed"].as_str().map_or(0, |seed| seed.parse().unwrap());
        Setup {
            options: serde_json::from_value(self.header["options"].clone()).unwrap(),
            map: self.header.get("map").cloned(),
            ..Setup::new(self.header["game"].as_str().unwrap(), seats, seed)
        }
    }
}

impl Turn {
    /// What a seat read, if that was recorded.
    pub fn input(&self, seat: usize) -> Option<String> {
        text(&self.0["inputs"][seat])
    }

    /// What a seat did, if it was asked.
    pub fn reply(&self, seat: usize) -> Option<Reply> {
        let timeout = self.input(seat).map(|_| Reply::Failure(Failure::Timeout));
        text(&self.0["outputs"][seat]).map(Reply::Answer).or(timeout)
    }
}

fn text(lines: &Value) -> Option<String> {
    Some(
        lines
            .as_array()
            .filter(|lines| !lines.is_empty())?
            .iter()
            .map(|line| line.as_str().unwrap().to_owned() + "\n")
            .collect(),
    )
}

pub fn folder(game: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("PITLANE_TRACES").map(|games| PathBuf::from(games).join(game));
    if folder.is_none() {
        // Straight to the stream: the test runner hides what `eprintln!` prints.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        std::io::stderr().write_all(format!("skipped {test}: PITLANE_TRACES is not set\n").as_bytes()).unwrap();
    }
    folder
}

/// Nothing if the folder is not named.
pub fn read(game: &str) -> Option<Vec<Trace>> {
    let files = folder(game)?.join("traces").read_dir().unwrap();
    let mut paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    paths.sort();
    let known = match game {
        "racing" => 28,
        "bits" => 21,
        "chips" => 17,
        _ => 1,
    };
    assert!(paths.len() >= known, "only {} traces of {game} found", paths.len());
    Some(paths.into_iter().map(read_file).collect())
}

fn read_file(path: PathBuf) -> Trace {
    let text = std::fs::read_to_string(&path).unwrap();
    let mut lines = text.lines().map(|line| serde_json::from_str(line).unwrap());
    let name = path.file_stem().unwrap().to_string_lossy().into();
    Trace { name, header: lines.next().unwrap(), turns: lines.map(Turn).collect() }
}
