//! All that is chosen before a game starts.

use crate::error::{Error, Result, quote};
use crate::game::GameSpec;
use crate::math::Random;
use crate::params::Settings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

/// A signed 64-bit seed. It is a string in JSON, since JavaScript's numbers cannot hold every one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub i64);

impl Seed {
    /// A new seed from the system, short enough to read out.
    pub fn fresh() -> Result<Self> {
        Ok(Self(getrandom::u32().map_err(Error::new)?.into()))
    }

    /// The seed that a seat's bot gets unless it names its own.
    pub fn for_seat(self, seat: usize) -> Self {
        Self(Random::derive(self.0, seat))
    }
}

impl FromStr for Seed {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        let refusal = |_| format!("seed must be a whole number from {} to {}, not {}", i64::MIN, i64::MAX, quote(text));
        text.trim().parse().map(Self).map_err(refusal).map_err(Error::new)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl TryFrom<String> for Seed {
    type Error = Error;
    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

/// A game as someone asks for it, not yet checked. [`Match::new`](super::Match::new) checks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Setup {
    /// The game's id.
    pub game: String,
    /// Who plays, each as [`Seat::parse`](super::Seat::parse) reads it.
    pub seats: Vec<String>,
    /// The source of all chance: the map, unless one is given, and the bots' choices.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub seed: Seed,
    /// The game's options that are not left at their defaults.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// The map, as in the game's map file.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameMap"))]
    pub map: Option<serde_json::Value>,
}

impl Setup {
    /// A game with default options, on the seed's map.
    pub fn new(game: &str, seats: impl IntoIterator<Item = impl Into<String>>, seed: i64) -> Self {
        let seats = seats.into_iter().map(Into::into).collect();
        Self { game: game.into(), seats, seed: Seed(seed), options: BTreeMap::new(), map: None }
    }

    /// Its options, checked against its game's.
    pub fn read_options(&self, game: &GameSpec) -> Result<Settings> {
        game.read_options(self.options.iter().map(|(key, value)| (key.as_str(), value.as_str())))
    }

    /// Sets one of the game's options.
    pub fn with_option(mut self, key: &str, value: &str) -> Self {
        self.options.insert(key.into(), value.into());
        self
    }
}
