//! A study as lines of JSON that are only ever appended, so that stopping it loses no finished game.

use super::brief::check_games;
use super::{Brief, Course, Ladder, Record, Study};
use crate::arena::ENGINE_VERSION;
use crate::error::{Error, Result};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// One line of a journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// The first line.
    PitlaneStudy {
        /// Of the journal's format.
        version: u32,
        /// The version of Pitlane that began it.
        engine: String,
        /// What it was asked.
        brief: Box<Brief>,
    },
    /// A game ended.
    Game(Record),
    /// A bot joined a ladder.
    Join {
        /// The bot.
        seat: String,
        /// Its first round, from 0.
        round: usize,
    },
    /// A ladder's number of games was changed to this.
    Games(usize),
}

impl Entry {
    /// The line, without its newline.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an entry has only strings for keys")
    }

    /// Reads a line.
    pub fn from_json(line: &str) -> Result<Self> {
        serde_json::from_str(line).map_err(|error| Error::new(format!("this is no line of a Pitlane study: {error}")))
    }
}

impl Study {
    /// The first line of its journal.
    pub fn opening(&self) -> Entry {
        Entry::PitlaneStudy { version: VERSION, engine: ENGINE_VERSION.into(), brief: Box::new(self.brief.clone()) }
    }

    /// Starts the study that a journal's first line describes. [`Study::apply`] takes its other lines.
    pub fn open(first_line: &str) -> Result<Self> {
        // The version is read first, since a newer brief may not be readable.
        let line: serde_json::Value = serde_json::from_str(first_line).unwrap_or_default();
        if let Some(version) = line["pitlane_study"]["version"].as_u64().filter(|version| *version > VERSION.into()) {
            let message = format!("the study has format version {version}, and this Pitlane reads up to {VERSION}");
            return Err(Error::new(format!("{message}; open it with a newer one")));
        }
        match Entry::from_json(first_line)? {
            Entry::PitlaneStudy { brief, .. } => Self::new(*brief),
            _ => Err(Error::new("the study's first line is missing")),
        }
    }

    /// The entry that has a bot join a ladder as soon as it can. Apply it before handing out more games.
    pub fn invite(&mut self, seat: &str) -> Result<Entry> {
        // A result that waits for earlier ones was played without the newcomer, so its round is drawn up first.
        if let Some((&id, _)) = self.early.range(..self.games()).next_back() {
            self.heat(id);
        }
        Ok(Entry::Join { seat: seat.into(), round: self.ladder_mut()?.rounds() })
    }

    /// Takes an entry, new or read back. A refused one changes nothing, and does not belong in the journal.
    pub fn apply(&mut self, entry: Entry) -> Result<()> {
        match entry {
            Entry::PitlaneStudy { .. } => Err(Error::new("a second study begins here")),
            Entry::Game(record) => self.record(record),
            Entry::Join { seat, round } => {
                self.brief.check_bot(&seat)?;
                self.ladder_mut()?.join(seat, round)
            }
            Entry::Games(games) => {
                check_games("games", games)?;
                self.ladder_mut()?.set_games(games);
                // Past the end, a result might be taken for a game of a bot that joins later.
                self.early.retain(|id, _| *id < games);
                self.count_early();
                Ok(())
            }
        }
    }

    fn ladder_mut(&mut self) -> Result<&mut Ladder> {
        match &mut self.course {
            Course::Ladder(ladder) => Ok(ladder),
            Course::Tuner(_) => {
                Err(Error::new("a tuning run cannot take more bots or games; start another from its result"))
            }
        }
    }
}
