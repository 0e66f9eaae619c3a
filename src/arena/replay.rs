//! The record of a game: its setup and each turn's events. The referee rebuilds the rest.

use super::Setup;
use crate::error::{Error, Result};
use crate::game::{Edit, Failure, Outcome, Reply};
use serde::{Deserialize, Serialize};

/// The version of the referees and bots.
pub const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");
/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: usize = 32_000_000;

const FORMAT: &str = "pitlane-replay";
const VERSION: u32 = 1;

/// What one seat did on one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenMove", into = "WrittenMove")]
pub struct Move {
    /// Its answer, or why it gave none.
    pub reply: Reply,
    /// What it wrote to its error stream.
    pub log: String,
    /// How long a program took. Built-in bots leave it out, so that their replays repeat to the byte.
    pub ms: Option<f64>,
}

/// `#[serde(flatten)]` would write the same, but it buffers every value and costs each embed some kilobytes.
#[derive(Serialize, Deserialize)]
struct WrittenMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<Failure>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    log: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<f64>,
}

impl From<Move> for WrittenMove {
    fn from(Move { reply, log, ms }: Move) -> Self {
        match reply {
            Reply::Answer(answer) => Self { answer: Some(answer), failure: None, log, ms },
            Reply::Failure(failure) => Self { answer: None, failure: Some(failure), log, ms },
        }
    }
}

impl TryFrom<WrittenMove> for Move {
    type Error = &'static str;
    fn try_from(WrittenMove { answer, failure, log, ms }: WrittenMove) -> std::result::Result<Self, Self::Error> {
        let reply = answer.map(Reply::Answer).or(failure.map(Reply::Failure));
        Ok(Self { reply: reply.ok_or("a move needs an answer or a failure")?, log, ms })
    }
}

impl From<Reply> for Move {
    fn from(reply: Reply) -> Self {
        Self { reply, log: String::new(), ms: None }
    }
}

/// A seat got another bot, or other parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatChange {
    /// Which seat, from 0.
    pub seat: usize,
    /// Who plays it from this turn on, written as in the setup.
    pub to: String,
}

/// The events of one turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// Made before anyone was asked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<SeatChange>,
    /// Also made before anyone was asked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    /// By seat; nothing for a seat that was not asked.
    pub moves: Vec<Option<Move>>,
    /// A digest of the state after the turn.
    pub checksum: u32,
}

/// A game that can be played back with no bot, so it outlives any change to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    format: String,
    version: u32,
    /// The version of Pitlane that recorded it.
    pub engine: String,
    /// How it started, with the map written out.
    pub setup: Setup,
    /// What happened.
    pub turns: Vec<Turn>,
    /// How it ended, if it has.
    pub result: Option<Outcome>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Replay {
    pub(super) fn new(setup: Setup) -> Self {
        let (format, engine) = (FORMAT.into(), ENGINE_VERSION.into());
        Self { format, version: VERSION, engine, setup, turns: Vec::new(), result: None }
    }

    /// The replay file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay has only strings for keys")
    }

    /// Reads a replay file. [`Match::from_replay`](super::Match::from_replay) then checks it against the referee.
    pub fn from_json(text: &str) -> Result<Self> {
        check_size(text.len())?;
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| {
            let cause = if error.is_eof() {
                "the replay is cut short"
            } else {
                "this is not a Pitlane replay, or it is damaged"
            };
            Error::new(format!("{cause}: {error}"))
        };
        let Header { format, version } = serde_json::from_str(text).map_err(damaged)?;
        if format != FORMAT {
            return Err(Error::unknown("format", &format, [FORMAT]));
        }
        if version > VERSION {
            let message = format!("the replay has format version {version}, and this Pitlane reads up to {VERSION}");
            return Err(Error::new(format!("{message}; open it with a newer one")));
        }
        serde_json::from_str(text).map_err(damaged)
    }
}

/// Refuses a file of so many bytes, if that is past the limit.
pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(Error::new(format!("it is larger than the limit of {} MB", MAX_FILE_BYTES / 1_000_000)));
    }
    Ok(())
}
