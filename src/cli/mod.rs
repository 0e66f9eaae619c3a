//! The command line: commands, child processes and files.

mod arena;
mod bench;
mod bot;
mod console;
mod export;
mod files;
mod game_args;
mod list;
mod metrics;
mod play;
mod program;
mod referee;
mod runner;
mod standings;
mod study;
mod svg;
mod takeover;
mod tune;
mod worker;

use clap::Parser;
use std::process::ExitCode;

/// The status after a mistake in the call. It is clap's too.
const USAGE_ERROR: i32 = 2;

const EXAMPLES: &str = "\
Examples:
  pitlane list                                      See the games and their bots
  pitlane play racing rookie rookie:drift=0         Race two built-in bots
  pitlane play racing 'cmd:python3 bot.py' rookie   Race your own program
  pitlane arena racing cmd:./new cmd:./old --sprt   Find out whether a change is better

Run 'pitlane COMMAND --help' for more.";

/// Exact referees and search bots for CodinGame contests.
#[derive(Parser)]
#[command(name = "pitlane", version, after_help = EXAMPLES)]
enum Command {
    Play(play::Play),
    Arena(arena::Arena),
    Tune(tune::Tune),
    Referee(referee::Referee),
    Worker(worker::Worker),
    Bot(bot::Bot),
    Export(export::Export),
    Svg(svg::Svg),
    List(list::List),
    Bench(bench::Bench),
}

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|command| command == "referee") {
        arguments = referee::translate(arguments);
    }
    let done = match Command::parse_from(arguments) {
        Command::Play(play) => play.run(),
        Command::Arena(arena) => arena.run(),
        Command::Tune(tune) => tune.run(),
        Command::Referee(referee) => referee.run(),
        Command::Worker(worker) => worker.run(),
        Command::Bot(bot) => bot.run(),
        Command::Export(export) => export.run(),
        Command::Svg(svg) => svg.run(),
        Command::List(list) => list.run(),
        Command::Bench(bench) => bench.run(),
    };
    done.map_or_else(
        |error| {
            console::remark(format_args!("error: {error}"));
            // Other threads may still be playing.
            program::stop_all_and_exit(USAGE_ERROR)
        },
        |()| ExitCode::SUCCESS,
    )
}
