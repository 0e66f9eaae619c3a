//! What a study is asked to find out.

use crate::arena::stats::Sprt;
use crate::arena::{Match, Seed, Setup};
use crate::error::{Error, Result};
use crate::games;
use crate::math::Random;
use serde::{Deserialize, Serialize};

/// The most games in a study.
pub const MAX_GAMES: usize = 10_000_000;
/// The most bots in a ladder, or in a tuner's pool.
pub const MAX_BOTS: usize = 32;

/// Who meets whom in a ladder's round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Pairing {
    /// All against all.
    #[default]
    All,
    /// Neighbours by running Elo, and all against all every 30th round, as in SwagColoredKitteh's write-up.
    Neighbours,
}

/// The question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Aim {
    /// How strong is each of the setup's seats?
    Rate {
        /// Who meets whom.
        #[serde(default)]
        pairing: Pairing,
        /// With two bots: stop as soon as this test can tell whether the first is better.
        #[serde(default)]
        sprt: Option<Sprt>,
    },
    /// Which values make the first of the setup's seats strongest? The others are its pool of opponents.
    Tune {
        /// What may move: `key` or `key=min:max` for a built-in bot, and `name=start:min:max` for a `{name}` in a
        /// program's command.
        params: Vec<String>,
        /// How many more games, on fresh maps, check the result against the start.
        confirm: usize,
    },
}

/// All that is chosen before a study starts. With budgets in plans, it decides every result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Brief {
    /// The game, its options and the bots, of which there may be more than a game has seats. Each heat's seed comes
    /// from this one's. A map, if there is one, is used for every game.
    pub setup: Setup,
    /// The kind of map to draw for each heat, if not the game's default.
    #[serde(default)]
    pub map_kind: Option<String>,
    /// How many seats each game has, if not the fewest that it can.
    #[serde(default)]
    pub players: Option<usize>,
    /// A program's time for a turn, if not the game's own; 0 is no limit.
    #[serde(default)]
    pub turn_ms: Option<u32>,
    /// How many games to play at most.
    pub games: usize,
    /// The question.
    pub aim: Aim,
}

impl Brief {
    /// How many seats each game has.
    pub(super) fn players(&self) -> Result<usize> {
        let game = games::find(&self.setup.game)?;
        let players = self.players.unwrap_or(*game.seats.start());
        let refusal = || Error::new(format!("{} takes {} seats, not {players}", game.id, game.seat_counts()));
        game.seats.contains(&players).then_some(players).ok_or_else(refusal)
    }

    /// The game that these seats play in a heat.
    pub(super) fn setup(&self, heat: usize, seats: Vec<String>) -> Result<Setup> {
        // 40 bits: short enough to type, and too many for two heats to share a map by chance.
        let seed = Seed(Random::derive(self.setup.seed.0, heat) & 0xFF_FFFF_FFFF);
        let Setup { game, options, map, .. } = &self.setup;
        let mut setup = Setup { game: game.clone(), seats, seed, options: options.clone(), map: map.clone() };
        if let Some(kind) = &self.map_kind {
            let game = games::find(game)?;
            let options = setup.read_options(game)?;
            setup.map = Some(game.generate_map(kind, &options, setup.seats.len(), seed.0)?);
        }
        Ok(setup)
    }

    /// Refuses a bot that could not start a game, and so the options and the map too.
    pub(super) fn check_bot(&self, seat: &str) -> Result<()> {
        let setup = self.setup(0, vec![seat.into(); self.players()?])?;
        crate::arena::Seat::parse(games::find(&setup.game)?, seat, setup.seed)?;
        Match::new(setup).map(drop)
    }
}

pub(super) fn check_games(what: &str, games: usize) -> Result<()> {
    let refusal = || Error::new(format!("{what} must be from 1 to {MAX_GAMES}, not {games}"));
    (1..=MAX_GAMES).contains(&games).then_some(()).ok_or_else(refusal)
}
