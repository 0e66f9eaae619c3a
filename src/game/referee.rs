//! The rules of a game.

use super::{BotSpec, Edit, Footage, Outcome, Piece, Protocol, Reply, Showcase, Variant, View};
use crate::error::{Error, Result};
use crate::math::Fingerprint;
use serde::Serialize;
use std::ops::RangeInclusive;

/// A whole game: its facts, maps, bots and referee.
pub trait Game: Protocol + Sized {
    /// The name in commands and links.
    const ID: &'static str;
    /// The name in the page.
    const TITLE: &'static str;
    /// How many can play.
    const SEATS: RangeInclusive<usize>;
    /// CodinGame's time limit after the first turn, in milliseconds.
    const TURN_MS: u64;
    /// The names that [`Game::generate_map`] takes. The first is CodinGame's own way of drawing a map.
    const MAP_KINDS: &'static [&'static str];
    /// What a visitor first meets.
    const SHOWCASE: Showcase = Showcase::PLAIN;

    /// A starting position that has been checked. It serialises as the JSON that `read_map` reads.
    type Map: Serialize;
    /// A position.
    type State: Referee<Self> + View;

    /// The built-in bots.
    fn bots() -> Vec<BotSpec<Self>>;

    /// A simple bot in JavaScript, as CodinGame would run it, for people to start their own from.
    fn starter(options: &Self::Options) -> &'static str;

    /// Draws a map of the kind at that index of [`Game::MAP_KINDS`].
    fn generate_map(kind: usize, options: &Self::Options, seats: usize, seed: i64) -> Self::Map;

    /// Reads and checks a map file.
    fn read_map(text: &str) -> Result<Self::Map>;

    /// The map that starts with these pieces, which someone has made from those of `map` by moving, resizing,
    /// copying or removing one. A refusal says what the game does not allow.
    fn arrange(_map: &Self::Map, _pieces: &[Piece]) -> Result<Self::Map> {
        Err(Error::new(format!("the pieces of {} start where the map puts them", Self::ID)))
    }

    /// The map of a CodinGame replay, and at least one variant of the rules to try. Nothing if it is of another game.
    fn recognise(_footage: &Footage) -> Option<Result<(Self::Map, Vec<Variant>)>> {
        None
    }

    /// The state before the first turn.
    fn start(options: &Self::Options, map: &Self::Map, seats: usize) -> Result<Self::State>;
}

/// A game's exact state. A turn is `observe` and `submit` for each seat in order, then `advance`.
pub trait Referee<G: Protocol>: Clone {
    /// What a seat reads before its first turn.
    fn opening(&self, seat: usize) -> G::Opening;

    /// What a seat reads now, or nothing if it is not asked. It may show faults of earlier seats on this turn.
    fn observe(&self, seat: usize) -> Option<G::Observation>;

    /// How many lines the seat must answer with.
    fn answer_lines(&self, seat: usize) -> usize;

    /// Takes the reply of a seat that was asked. A wrong answer is part of the game, never an error.
    fn submit(&mut self, seat: usize, reply: &Reply);

    /// A short cut for many games: takes a built-in bot's answer exactly as `submit` would take its text, if that is
    /// faultless and reads back the same. Otherwise it changes nothing and gives false, which is always allowed.
    fn accept(&mut self, _seat: usize, _answer: &G::Answer) -> bool {
        false
    }

    /// Plays the turn.
    fn advance(&mut self);

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// The things that move, always in the same order.
    fn pieces(&self) -> Vec<Piece>;

    /// Moves a piece before anyone is asked, or refuses and changes nothing. The same edit twice is as once.
    fn edit(&mut self, edit: &Edit) -> Result<()>;

    /// The first thing that a keyframe of a CodinGame replay shows otherwise than this state has it, in words.
    fn difference(&self, _view: &str) -> Option<String> {
        None
    }

    /// Adds all that later turns depend on.
    fn fingerprint(&self, fingerprint: &mut Fingerprint);
}
