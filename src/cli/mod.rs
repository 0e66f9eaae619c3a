//! The command line: commands, child processes and files.

mod bench;
mod bot;
mod console;
mod files;
mod game_args;
mod list;
mod play;
mod program;
mod runner;
mod svg;
mod takeover;

use clap::Parser;
use std::process::ExitCode;

/// The status after a mistake in the call. It is clap's too.
const USAGE_ERROR: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  pitlane list                                      See the games and their bots
  pitlane play racing rookie rookie:drift=0         Race two built-in bots
  pitlane play racing 'cmd:python3 bot.py' rookie   Race your own program

Run 'pitlane COMMAND --help' for more.";

/// Exact referees and search bots for CodinGame contests.
#[derive(Parser)]
#[command(name = "pitlane", version, after_help = EXAMPLES)]
enum Command {
    Play(play::Play),
    Bot(bot::Bot),
    Svg(svg::Svg),
    List(list::List),
    Bench(bench::Bench),
}

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    let done = match Command::parse() {
        Command::Play(play) => play.run(),
        Command::Bot(bot) => bot.run(),
        Command::Svg(svg) => svg.run(),
        Command::List(list) => list.run(),
        Command::Bench(bench) => bench.run(),
    };
    done.map_or_else(
        |error| {
            console::remark(format_args!("error: {error}"));
            ExitCode::from(USAGE_ERROR)
        },
        |()| ExitCode::SUCCESS,
    )
}
