//! How fast a bot's real search runs, on one thread.

use super::{Match, Seat, Setup};
use crate::error::{Error, Result};
use crate::game::{Detail, Player, Thinking};
use crate::games;
use crate::math::lanes::Level;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use web_time::Instant;

/// How many positions are taken from each game, evenly from its start to its end.
const POSITIONS_A_GAME: usize = 8;

/// What a benchmark measured.
#[derive(Clone, Debug, Serialize)]
pub struct Speed {
    /// Turns simulated with every body advanced, for plans that differ from their parent. Breeding, scoring and all
    /// else that a decision takes are in the time.
    pub turns_per_second: f64,
    /// Plans scored, whether or not they differ.
    pub plans_per_second: f64,
    /// The bot, with its parameters.
    pub seat: String,
    /// The instruction set.
    pub simd: String,
    /// How many positions were searched.
    pub positions: usize,
    /// How long they took together.
    pub seconds: f64,
}

/// What to measure.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Workload {
    /// The game's id.
    pub game: String,
    /// A bot that searches, or else the game's first.
    #[serde(default)]
    pub seat: Option<String>,
    /// The game's options that are not left at their defaults.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// How many games to take positions from.
    pub games: usize,
    /// Takes them from only so many first turns, for a game whose pieces dwindle.
    #[serde(default)]
    pub turns: Option<usize>,
}

/// Has a bot play itself on seeds from 1, then times it on positions from those games with all the time that
/// CodinGame gives for a turn.
pub fn benchmark(workload: &Workload, level: Level) -> Result<Speed> {
    let (game, games) = (games::find(&workload.game)?, workload.games.max(1));
    let seat = workload.seat.as_deref().unwrap_or(game.bots[0].name);
    let (mut simulated_turns, mut plans, mut seconds) = (0.0, 0.0, 0.0);
    for seed in (1..).take(games) {
        let setup = Setup::new(game.id, vec![seat; *game.seats.start()], seed);
        let mut played = Match::new(Setup { options: workload.options.clone(), ..setup })?;
        while played.outcome().is_none() && played.turns() < workload.turns.unwrap_or(usize::MAX) {
            played.play_turn(|played, seat| played.decide(played.turns(), seat, None))?;
        }
        let turns = played.turns();
        for position in 0..POSITIONS_A_GAME {
            let (turn, index) = (turns * (2 * position + 1) / (2 * POSITIONS_A_GAME), position % played.seats());
            let Seat::BuiltIn(player) = played.seat(turn, index)? else { unreachable!("a program cannot have played") };
            let mut player = Player { level, ..player.clone() };
            let timed = player.settings.set("ms", &game.turn_ms.to_string());
            timed.map_err(|_| Error::new(format!("{seat} does not search, so it has no speed to measure")))?;
            let mut thinking = Thinking::new(Detail::Counts);
            let started = Instant::now();
            played.consult(turn, index, &player, Some(&mut thinking))?;
            seconds += started.elapsed().as_secs_f64();
            simulated_turns += thinking.simulated_turns as f64;
            plans += thinking.plans as f64;
        }
    }
    let positions = games * POSITIONS_A_GAME;
    Ok(Speed {
        turns_per_second: (simulated_turns / seconds).round(),
        plans_per_second: (plans / seconds).round(),
        seat: seat.into(),
        simd: level.name(),
        positions,
        seconds,
    })
}
