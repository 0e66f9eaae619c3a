//! A game as the registry lists it.

use super::table::TypedTable;
use super::{BotInfo, BotSpec, Footage, Game, Player, Showcase, Table, Variant, serve};
use crate::error::{Error, Result};
use crate::params::Settings;
use serde_json::Value;
use std::io::{BufRead, Write};
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

/// The facts about a game.
#[derive(Clone, Debug)]
pub struct GameInfo {
    /// The name in commands and links.
    pub id: &'static str,
    /// The name in the page.
    pub title: &'static str,
    /// How many can play.
    pub seats: RangeInclusive<usize>,
    /// CodinGame's time limit after the first turn, in milliseconds.
    pub turn_ms: u64,
    /// The kinds of map that it can draw. The first is the default.
    pub map_kinds: &'static [&'static str],
    /// What a visitor first meets.
    pub showcase: Showcase,
    /// Its options, at their defaults.
    pub options: Settings,
    /// Its built-in bots.
    pub bots: Vec<BotInfo>,
    /// The path of each one's type, by which an export finds its sources.
    pub bot_types: Vec<&'static str>,
}

impl GameInfo {
    /// How many can play, in words: "2" or "2 to 4".
    pub fn seat_counts(&self) -> String {
        let (min, max) = (self.seats.start(), self.seats.end());
        if min == max { min.to_string() } else { format!("{min} to {max}") }
    }
}

/// A game of any kind: its facts, and the ways to start it. Maps pass through here as JSON.
pub struct GameSpec {
    info: GameInfo,
    typed: Box<dyn AnyGame>,
}

impl Deref for GameSpec {
    type Target = GameInfo;
    fn deref(&self) -> &GameInfo {
        &self.info
    }
}

impl GameSpec {
    /// Lists the game `G`.
    pub fn new<G: Game>() -> Self {
        let bots = G::bots();
        let info = GameInfo {
            id: G::ID,
            title: G::TITLE,
            seats: G::SEATS,
            turn_ms: G::TURN_MS,
            map_kinds: G::MAP_KINDS,
            showcase: G::SHOWCASE,
            options: Settings::new(&G::Options::default()),
            bots: bots.iter().map(|bot| bot.info.clone()).collect(),
            bot_types: bots.iter().map(|bot| bot.type_name).collect(),
        };
        Self { info, typed: Box::new(Bots::<G>(bots.into())) }
    }

    /// Checks `key`, `value` pairs against the game's options.
    pub fn read_options<'a>(&self, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Settings> {
        let mut options = self.options.clone();
        for (key, value) in pairs {
            options.set(key, value).map_err(|error| error.within(self.id))?;
        }
        Ok(options)
    }

    /// A simple bot in JavaScript that plays under these options.
    #[cfg(feature = "extras")]
    pub fn starter(&self, options: &Settings) -> &'static str {
        self.typed.starter(options)
    }

    /// Draws a map of one of the `map_kinds`.
    pub fn generate_map(&self, kind: &str, options: &Settings, seats: usize, seed: i64) -> Result<Value> {
        let index = self.map_kinds.iter().position(|known| known.eq_ignore_ascii_case(kind));
        let index = index.ok_or_else(|| Error::unknown("map", kind, self.map_kinds.iter().copied()))?;
        Ok(self.typed.generate_map(index, options, seats, seed))
    }

    /// Reads and checks a map file.
    pub fn read_map(&self, text: &str) -> Result<Value> {
        self.typed.read_map(text)
    }

    /// The map that starts with these pieces, made from those of `map`.
    #[cfg(feature = "extras")]
    pub fn arrange(&self, map: &Value, pieces: &[super::Piece]) -> Result<Value> {
        self.typed.arrange(map, pieces)
    }

    /// How many seats a map is for: `wanted` if it can be, and otherwise the fewest.
    pub fn seats_for(&self, options: &Settings, map: &Value, wanted: usize) -> Result<usize> {
        let fits = |seats: &usize| self.start(options, map, *seats).is_ok();
        let seats = [wanted].into_iter().chain(self.seats.clone()).find(fits);
        seats.map_or_else(|| self.start(options, map, *self.seats.start()).map(|_| *self.seats.start()), Ok)
    }

    /// The map of a CodinGame replay, and the variants of the rules to try. Nothing if it is of another game.
    #[cfg(feature = "extras")]
    pub fn recognise(&self, footage: &Footage) -> Option<Result<(Value, Vec<Variant>)>> {
        self.typed.recognise(footage)
    }

    /// A game before its first turn.
    pub fn start(&self, options: &Settings, map: &Value, seats: usize) -> Result<Box<dyn Table>> {
        if !self.seats.contains(&seats) {
            return Err(Error::new(format!("{} takes {} seats, not {seats}", self.id, self.seat_counts())));
        }
        self.typed.start(options, map, seats)
    }

    /// Has a built-in bot play over pipes, as on CodinGame, until the input ends.
    #[cfg(feature = "extras")]
    pub fn serve(&self, player: &Player, options: &Settings, from: &mut dyn BufRead, to: &mut dyn Write) -> Result<()> {
        self.typed.serve(player, options, from, to)
    }
}

trait AnyGame: Send + Sync {
    #[cfg(feature = "extras")]
    fn starter(&self, options: &Settings) -> &'static str;
    fn generate_map(&self, kind: usize, options: &Settings, seats: usize, seed: i64) -> Value;
    fn read_map(&self, text: &str) -> Result<Value>;
    #[cfg(feature = "extras")]
    fn arrange(&self, map: &Value, pieces: &[super::Piece]) -> Result<Value>;
    #[cfg(feature = "extras")]
    fn recognise(&self, footage: &Footage) -> Option<Result<(Value, Vec<Variant>)>>;
    fn start(&self, options: &Settings, map: &Value, seats: usize) -> Result<Box<dyn Table>>;
    #[cfg(feature = "extras")]
    fn serve(&self, player: &Player, options: &Settings, from: &mut dyn BufRead, to: &mut dyn Write) -> Result<()>;
}

struct Bots<G: Game>(Arc<[BotSpec<G>]>);

impl<G: Game> AnyGame for Bots<G> {
    #[cfg(feature = "extras")]
    fn starter(&self, options: &Settings) -> &'static str {
        G::starter(&options.read())
    }

    fn generate_map(&self, kind: usize, options: &Settings, seats: usize, seed: i64) -> Value {
        serde_json::json!(G::generate_map(kind, &options.read(), seats, seed))
    }

    fn read_map(&self, text: &str) -> Result<Value> {
        Ok(serde_json::json!(G::read_map(text)?))
    }

    #[cfg(feature = "extras")]
    fn arrange(&self, map: &Value, pieces: &[super::Piece]) -> Result<Value> {
        Ok(serde_json::json!(G::arrange(&G::read_map(&map.to_string())?, pieces)?))
    }

    #[cfg(feature = "extras")]
    fn recognise(&self, footage: &Footage) -> Option<Result<(Value, Vec<Variant>)>> {
        Some(G::recognise(footage)?.map(|(map, variants)| (serde_json::json!(map), variants)))
    }

    fn start(&self, options: &Settings, map: &Value, seats: usize) -> Result<Box<dyn Table>> {
        let options = options.read();
        let start = G::start(&options, &G::read_map(&map.to_string())?, seats)?;
        Ok(Box::new(TypedTable::new(options, self.0.clone(), start, seats)))
    }

    #[cfg(feature = "extras")]
    fn serve(&self, player: &Player, options: &Settings, from: &mut dyn BufRead, to: &mut dyn Write) -> Result<()> {
        serve(&self.0, player, &options.read(), from, to)
    }
}
