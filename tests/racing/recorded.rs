//! Races recorded elsewhere.

use pitlane::game::{Game, Referee, Reply};
use pitlane::games::racing::{Options, Race, Racing};
use serde::Deserialize;
use std::path::PathBuf;

#[path = "../support/traces.rs"]
mod files;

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
    files::folder(Racing::ID)
}

pub fn traces() -> Option<Vec<Trace>> {
    let typed = |files::Trace { name, header, turns }| Trace {
        name,
        start: Race::new(&Options::default(), &Racing::read_map(&header["map"].to_string()).unwrap()),
        turns: turns.into_iter().map(|turn| serde_json::from_value(turn.0).unwrap()).collect(),
    };
    Some(files::read(Racing::ID)?.into_iter().map(typed).collect())
}
