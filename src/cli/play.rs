//! `pitlane play`.

use super::console::{print, printable, remark, table};
use super::files::Destination;
use super::game_args::MatchArgs;
use super::{runner, takeover};
use crate::arena::{MAX_FILE_BYTES, Match, Replay, Seed};
use crate::error::Result;
use crate::game::Outcome;
use clap::builder::ArgPredicate;
use clap::{Arg, Args};
use serde::Serialize;
use std::path::PathBuf;

/// How much of a failed program's log is shown: enough for a stack trace.
const LOG_LINES_SHOWN: usize = 12;

const EXAMPLES: &str = "\
A bot that crashes, is late or answers wrongly loses, and the exit status is 0.
A mistake in the call, or a program that cannot be started, gives status 2.

Examples:
  pitlane play racing rookie rookie:drift=0 --seed 7
  pitlane play racing 'cmd:python3 bot.py' rookie --set league=bronze --replay race.json
  pitlane play racing cmd:./new cmd:./old --map track.csv --json
  pitlane play racing cmd:./bot rookie --map classic-8 --turn-ms 0
  pitlane play --from lost.json --turn 57 cmd:./bot magus --replay retry.json";

/// Play one game between built-in bots or your own programs
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("game", |game| optional_with_from(game).default_value_if("from", ArgPredicate::IsPresent, "")))]
#[command(mut_arg("seats", optional_with_from))]
pub struct Play {
    #[command(flatten)]
    game: MatchArgs,
    /// Play on from a replay, ours or CodinGame's, which gives the game. The seats first get its earlier inputs
    #[arg(long, value_name = "REPLAY", requires = "turn", conflicts_with_all = ["map", "set", "seed"])]
    from: Option<PathBuf>,
    /// With --from: the first turn to be played anew, counted from 1
    #[arg(long, value_name = "N", requires = "from")]
    turn: Option<usize>,
    /// Save the game, with each program's answers, log and timing
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Print the result as one JSON object: ranks (0 wins), scores, errors, turns, reasons and seed
    #[arg(long)]
    json: bool,
}

fn optional_with_from(argument: Arg) -> Arg {
    argument.required(false).required_unless_present("from")
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    seed: Seed,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let destination = self.replay.as_deref().map(Destination::check).transpose()?;
        let (game, outcome) = self.play()?;
        let seed = game.replay().setup.seed;
        // Saved first, since printing to a closed pipe ends the command. A failure to save must not hide the result.
        let saved = destination.map_or(Ok(()), |destination| save(game.replay(), &destination));
        if self.json {
            print(serde_json::to_string(&Report { outcome: &outcome, seed }).expect("its keys are strings"))?;
        } else {
            print(describe(&game, &outcome))?;
        }
        saved
    }

    fn play(&self) -> Result<(Match, Outcome)> {
        if let Some((path, turn)) = self.from.as_deref().zip(self.turn) {
            return takeover::play(path, turn, &self.game.words(), self.game.turn_ms);
        }
        let mut game = Match::new(self.game.setup()?)?;
        let outcome = runner::play_out(&mut game, self.game.turn_ms)?;
        Ok((game, outcome))
    }
}

pub fn save(replay: &Replay, destination: &Destination) -> Result<()> {
    let text = replay.to_json() + "\n";
    if text.len() > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES / 1_000_000;
        remark(format_args!(
            "warning: the answers are so long that the replay is past the {limit} MB that can be opened"
        ));
    }
    destination.write(&text)
}

fn describe(game: &Match, outcome: &Outcome) -> String {
    let Replay { setup, .. } = game.replay();
    let seats = 0..game.seats();
    let player = |seat: usize| printable(game.seat_text(outcome.turns, seat));
    let winners: Vec<usize> = seats.clone().filter(|seat| outcome.ranks[*seat] == 0).collect();
    let verdict = match winners[..] {
        [seat] => format!("Seat {} ({}) wins", seat + 1, player(seat)),
        _ => "A draw".into(),
    };
    let turns = format!("{} turn{}", outcome.turns, if outcome.turns == 1 { "" } else { "s" });
    let row = |seat: usize| [format!("seat {}", seat + 1), player(seat), outcome.reasons[seat].clone()];
    let summary = format!("{verdict} after {turns}, with seed {}.\n{}", setup.seed, table(seats.clone().map(row)));
    let logs = seats.filter(|seat| outcome.errors[*seat] > 0).filter_map(|seat| last_log(game.replay(), seat));
    [summary].into_iter().chain(logs).collect::<Vec<_>>().join("\n\n")
}

/// The end of the last log that a seat wrote.
fn last_log(replay: &Replay, seat: usize) -> Option<String> {
    let moves = replay.turns.iter().enumerate().filter_map(|(index, turn)| Some((index, turn.moves[seat].as_ref()?)));
    let (turn, played) = moves.rev().find(|(_, played)| !played.log.trim().is_empty())?;
    let lines: Vec<&str> = played.log.trim_end().lines().collect();
    let shown = lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].iter().map(|line| [printable(line)]);
    Some(format!("The end of seat {}'s log, from turn {}:\n{}", seat + 1, turn + 1, table(shown)))
}
