//! The one way in for a file or a text that someone brings.

use super::{Match, Replay, check_size, codingame};
use crate::error::Result;
use crate::game::GameSpec;
use crate::games;
use serde_json::Value;

/// What a file turned out to hold.
pub enum Opened {
    /// A game, ours or CodinGame's.
    Replay(Box<Recording>),
    /// The id of a game, and a map as in its map file.
    Map(&'static str, Value),
}

/// A recorded game that has been played back.
pub struct Recording {
    /// The game, after its last recorded turn.
    pub game: Match,
    /// Where it comes from, and what had to be inferred, in sentences. Empty for a replay of ours.
    pub origin: String,
    /// Where and how our referee first departs from CodinGame's, in sentences.
    pub disagreement: Option<String>,
}

impl Opened {
    /// Reads a replay or a map, going by the content alone. What is nobody's map is refused in the words of `game`.
    pub fn read(text: &str, game: &GameSpec) -> Result<Self> {
        if let Some(recording) = Recording::read(text)? {
            return Ok(Self::Replay(Box::new(recording)));
        }
        let as_map_of = |game: &GameSpec| game.read_map(text).map(|map| Self::Map(game.id, map));
        as_map_of(game).or_else(|error| {
            let mut others = games::all().iter().filter(|other| other.id != game.id);
            others.find_map(|other| as_map_of(other).ok()).ok_or_else(|| error.within("not a replay, nor a valid map"))
        })
    }
}

impl Recording {
    /// Reads a replay, ours or CodinGame's. Nothing if the text does not claim to be one.
    pub fn read(text: &str) -> Result<Option<Self>> {
        check_size(text.len())?;
        let text = text.trim_start_matches('\u{feff}');
        // Found without parsing, so that a damaged replay is still refused as a replay.
        if text.contains("\"pitlane-replay\"") {
            let game = Match::from_replay(&Replay::from_json(text)?)?;
            Ok(Some(Self { game, origin: String::new(), disagreement: None }))
        } else if text.contains("\"frames\"") {
            codingame::read(text)
        } else {
            Ok(None)
        }
    }
}
