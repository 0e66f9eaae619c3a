//! `pitlane export`.

use super::console::{print, remark};
use super::game_args::GameArgs;
use crate::arena;
use crate::error::Result;
use clap::Args;

const EXAMPLES: &str = "\
The file goes to standard output, with the bot's parameters at its top. Unless the seat names plans=N or ms=N, the bot
thinks for three quarters of the game's time limit. The protocol does not say which rules are in force, so --set them.

Examples:
  pitlane export racing magus > bot.rs
  pitlane export racing magus:depth=5,ms=40 --set league=gold > bot.rs";

/// Write a built-in bot as one Rust file, to paste into CodinGame
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    #[command(flatten)]
    game: GameArgs,
    /// The bot: BOT or BOT:key=value,key=value
    seat: String,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let (game, options) = self.game.read()?;
        let export = arena::Export::new(game, &self.seat, options)?;
        if let Some(warning) = export.warning() {
            remark(format_args!("warning: {warning}"));
        }
        print(export.file()?.trim_end())
    }
}
