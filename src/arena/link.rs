//! What a link holds. The page compresses this text and puts it in an address.

use super::{ENGINE_VERSION, MAX_FILE_BYTES, Match, Replay, Seat, SeatChange, Seed, Setup};
use crate::error::{Error, Result};
use crate::game::GameSpec;
use crate::params::Settings;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// A game to pass on.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The version of Pitlane that made it.
    pub engine: String,
    /// The game.
    pub content: LinkContent,
    /// The source of someone's own bot. It is text to be offered: opening a link never runs it.
    pub code: Option<String>,
}

/// The two ways to pass on a game.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkContent {
    /// Built-in bots play it again. Every parameter is written out, so that new defaults do not alter it.
    Live {
        /// How it starts.
        setup: Setup,
        /// Each with the number of turns played before it.
        changes: Vec<(usize, SeatChange)>,
    },
    /// Every move is on record.
    Exact {
        /// The record.
        replay: Replay,
        /// How many turns have been played in the first picture.
        turn: usize,
    },
}

/// `#[serde(flatten)]` would write the same, but it buffers the whole replay and costs each embed some kilobytes.
#[derive(Serialize, Deserialize)]
struct Written {
    version: u32,
    engine: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    live: Option<Live>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Live {
    setup: Setup,
    changes: Vec<(usize, SeatChange)>,
}

#[derive(Serialize, Deserialize)]
struct Exact {
    replay: Replay,
    turn: usize,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Link {
    /// A link from which the same bots play the same game. A game that they cannot repeat is refused.
    pub fn live(game: &Match) -> Result<Self> {
        let Replay { setup, turns, .. } = game.replay();
        if !game.pending_edits().is_empty() || turns.iter().any(|turn| !turn.edits.is_empty()) {
            return Err(Error::new("a piece was moved by hand, so only the exact replay can repeat this game"));
        }
        let spell = |seat: &String| spell_out(game.game(), seat);
        let options = setup.read_options(game.game())?;
        let setup = Setup {
            seats: setup.seats.iter().map(spell).collect::<Result<_>>()?,
            options: options.iter().map(|(param, value)| (param.key.into(), param.format(value))).collect(),
            ..setup.clone()
        };
        let spell_change = |(turn, SeatChange { seat, to }): (usize, &SeatChange)| {
            Ok((turn, SeatChange { seat: *seat, to: spell(to)? }))
        };
        let changes = game.seat_changes().map(spell_change).collect::<Result<_>>()?;
        Ok(Self::new(LinkContent::Live { setup, changes }))
    }

    /// A link to all that has been played, which opens when `turn` turns had been.
    pub fn exact(game: &Match, turn: usize) -> Self {
        Self::new(LinkContent::Exact { replay: game.replay().clone(), turn })
    }

    fn new(content: LinkContent) -> Self {
        Self { engine: ENGINE_VERSION.into(), content, code: None }
    }

    /// The text to compress. What could not be opened again is refused.
    pub fn to_json(&self) -> Result<String> {
        let Self { engine, content, code } = self.clone();
        let (live, exact) = match content {
            LinkContent::Live { setup, changes } => (Some(Live { setup, changes }), None),
            LinkContent::Exact { replay, turn } => (None, Some(Exact { replay, turn })),
        };
        let text =
            serde_json::to_string(&Written { version: VERSION, engine, live, exact, code }).map_err(Error::new)?;
        Self::check_size(text.len())?;
        Ok(text)
    }

    /// Refuses more bytes than a link may unpack to.
    pub fn check_size(bytes: usize) -> Result<()> {
        if bytes > MAX_FILE_BYTES {
            return Err(Error::new(format!("it holds more than the limit of {} MB", MAX_FILE_BYTES / 1_000_000)));
        }
        Ok(())
    }

    /// Reads a link's text. [`Link::open`] then checks its game.
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        Self::check_size(bytes.len())?;
        let text = std::str::from_utf8(bytes).map_err(damaged)?;
        let Header { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            let message = format!("it has format version {version}, and this Pitlane reads up to {VERSION}");
            return Err(Error::new(format!("{message}; open it with a newer one")));
        }
        let Written { engine, live, exact, code, .. } = serde_json::from_str(text).map_err(damaged)?;
        let content = match (live, exact) {
            (Some(Live { setup, changes }), None) => LinkContent::Live { setup, changes },
            (None, Some(Exact { replay, turn })) => LinkContent::Exact { replay, turn },
            _ => return Err(damaged("it must hold either a live game or an exact replay")),
        };
        Ok(Self { engine, content, code })
    }

    /// Checks the game, and starts it or plays it back. No bot thinks meanwhile.
    pub fn open(&self) -> Result<Match> {
        match &self.content {
            LinkContent::Exact { replay, .. } => Match::from_replay(replay),
            LinkContent::Live { setup, changes } => {
                let mut game = Match::new(setup.clone())?;
                for seat in setup.seats.iter().chain(changes.iter().map(|(_, change)| &change.to)) {
                    spell_out(game.game(), seat)?;
                }
                game.schedule(changes.clone())?;
                Ok(game)
            }
        }
    }
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("it is damaged: {cause}"))
}

/// A built-in bot's seat with every parameter named.
fn spell_out(game: &GameSpec, seat: &str) -> Result<String> {
    let Seat::BuiltIn(player) = Seat::parse(game, seat, Seed::default())? else {
        return Err(Error::new("not every seat is a built-in bot, so only the exact replay can repeat this game"));
    };
    let mut assignments = assignments(&player.settings);
    // A seed of the seat's own is the one that stays the same whichever is offered.
    if matches!(Seat::parse(game, seat, Seed(1))?, Seat::BuiltIn(other) if other.seed == player.seed) {
        assignments.push(format!("seed={}", player.seed));
    }
    Ok(format!("{}:{}", game.bots[player.bot].name, assignments.join(",")))
}

fn assignments(settings: &Settings) -> Vec<String> {
    settings.iter().map(|(param, value)| format!("{}={}", param.key, param.format(value))).collect()
}
