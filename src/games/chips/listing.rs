//! The game as the registry lists it: its facts, maps and bots.

use super::rules::MAX_SEATS;
use super::{Chips, Map, Options, Round, bots, layouts};
use crate::error::{Error, Result};
use crate::game::{BotSpec, Game, Piece, Showcase};
use std::ops::RangeInclusive;

impl Game for Chips {
    const ID: &'static str = "chips";
    const TITLE: &'static str = "Poker Chip Race";
    const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;
    const TURN_MS: u64 = 150;
    const MAP_KINDS: &'static [&'static str] = &["random"];
    const SHOWCASE: Showcase = Showcase {
        sentence: "Chips eat whatever is smaller, and pay for each push with a fifteenth of themselves: each thin line \
            is a plan that a bot tried.",
        bots: ["champion", "xylo"],
        plans: 400,
        // A game between good bots lasts about twenty turns.
        turns_a_second: 2.0,
        ..Showcase::PLAIN
    };

    type Map = Map;
    type State = Round;

    fn bots() -> Vec<BotSpec<Self>> {
        bots::all()
    }

    fn starter(_: &Options) -> &'static str {
        include_str!("starter.js")
    }

    fn generate_map(_: usize, options: &Options, seats: usize, seed: i64) -> Map {
        layouts::generate(options, seats.clamp(*Self::SEATS.start(), MAX_SEATS), seed)
    }

    fn read_map(text: &str) -> Result<Map> {
        Map::read(text)
    }

    fn arrange(map: &Map, pieces: &[Piece]) -> Result<Map> {
        map.arrange(pieces)
    }

    fn start(options: &Options, map: &Map, seats: usize) -> Result<Round> {
        if map.seats() != seats {
            return Err(Error::new(format!("this map has chips for {} seats, not {seats}", map.seats())));
        }
        Ok(Round::new(options, map))
    }
}
