//! `pitlane bot`.

use super::console::Output;
use super::game_args::GameArgs;
use super::program::SEED_VARIABLE;
use crate::arena::{Seat, Seed};
use crate::error::{Error, Result, list};
use clap::Args;

const EXAMPLES: &str = "\
The bot's seed is its seed=N parameter, or else PITLANE_BOT_SEED, or else 0.
The protocol does not say which rules are in force, so give the bot the same --set as the referee.

Examples:
  pitlane bot racing rookie < input.txt
  pitlane bot racing rookie:drift=0 --set league=silver
  pitlane play racing 'cmd:pitlane bot racing rookie' rookie";

/// Run a built-in bot on stdin and stdout, in CodinGame's protocol
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bot {
    #[command(flatten)]
    game: GameArgs,
    /// The bot: BOT or BOT:key=value,key=value
    seat: String,
}

impl Bot {
    pub fn run(self) -> Result<()> {
        let (game, options) = self.game.read()?;
        let seed = std::env::var_os(SEED_VARIABLE).map(|text| text.to_string_lossy().parse::<Seed>());
        let seed = seed.transpose().map_err(|error| error.within(SEED_VARIABLE))?;
        let Seat::BuiltIn(player) = Seat::parse(game, &self.seat, seed.unwrap_or_default())? else {
            let names: Vec<&str> = game.bots.iter().map(|bot| bot.name).collect();
            return Err(Error::new(format!("pitlane bot runs built-in bots only; use {}", list(&names))));
        };
        game.serve(&player, &options, &mut std::io::stdin().lock(), &mut Output)
    }
}
