//! `pitlane bench`: the speed of a search.

use super::console;
use super::game_args::GameArgs;
use crate::arena::{Workload, benchmark};
use crate::error::{Error, Result};
use crate::math::lanes::Level;

const EXAMPLES: &str = "\
Examples:
  pitlane bench racing
  pitlane bench racing magus:depth=12 --simd avx2 --json
  pitlane bench chips --set droplets=46 --turns 4";

/// Measure how many turns a bot's search simulates in a second, on one thread
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Bench {
    #[command(flatten)]
    game: GameArgs,
    /// A built-in bot that searches [default: the game's first]
    seat: Option<String>,
    /// How many games to take eight positions from
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..=1000))]
    games: u16,
    /// Take positions from only the first N turns of each game [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    turns: Option<u16>,
    /// The instruction set, such as avx2 [default: the widest that this processor has]
    #[arg(long, value_name = "LEVEL")]
    simd: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub(super) fn run(self) -> Result<()> {
        let level = self.simd.as_deref().map_or(Ok(Level::best()), find_level)?;
        let (game, options) = (self.game.read()?.0.id.into(), self.game.assignments()?);
        let (games, turns) = (self.games.into(), self.turns.map(usize::from));
        let speed = benchmark(&Workload { game, seat: self.seat, options, games, turns }, level)?;
        if self.json {
            return console::print(serde_json::json!(speed));
        }
        let millions = speed.turns_per_second / 1e6;
        console::print(format_args!(
            "{} simulates {millions:.1} million turns a second with {} ({} positions, {:.1} s).",
            speed.seat, speed.simd, speed.positions, speed.seconds
        ))
    }
}

fn find_level(name: &str) -> Result<Level> {
    let (levels, names): (Vec<Level>, Vec<String>) =
        Level::all().into_iter().map(|level| (level, level.name())).unzip();
    let index = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    let unknown = || Error::unknown("instruction set", name, names.iter().map(String::as_str));
    index.map(|index| levels[index]).ok_or_else(unknown)
}
