//! `pitlane referee`: one game, called and answered as cg-brutaltester, psyleague and cgarena expect.

use super::console::print;
use super::files::Destination;
use super::game_args::MatchArgs;
use super::{metrics, runner};
use crate::arena::{Match, Replay, Seed};
use crate::error::Result;
use crate::game::Outcome;
use clap::Args;
use serde_json::{Map, Value, json};
use std::ffi::OsString;
use std::path::PathBuf;

const EXAMPLES: &str = "\
These tools' own spellings work too: -p1 COMMAND to -p8 COMMAND, -seed N, -d seed=N, -d KEY=VALUE and -league NAME.
A bot that fails has lost, and the exit status is 0. One that cannot be started gives status 2 and no result.

Examples:
  java -jar cg-brutaltester.jar -r 'pitlane referee racing' -p1 ./new -p2 ./old -t 2 -n 100 -s
  psyleague:  cmd_play_game = 'pitlane referee racing --json %DIR%/%ALL_PLAYERS%.exe'
  cgarena:    play_match = 'pitlane referee racing --json --seed {SEED} -l {REPLAY_PATH} {PLAYERS}'";

/// Referee one game for cg-brutaltester, psyleague or cgarena
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("seats", |seats| seats.value_name("COMMAND").help("The bots' commands, in seat order")))]
pub struct Referee {
    #[command(flatten)]
    game: MatchArgs,
    /// Save the replay, with the scores and errors that the league tools' own scripts look for
    #[arg(short = 'l', long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Print one JSON object for psyleague and cgarena, instead of a line a seat for cg-brutaltester
    #[arg(long)]
    json: bool,
    /// cg-brutaltester adds this to the command that it suggests for repeating a game.
    #[arg(short = 's', hide = true)]
    _viewer: bool,
}

/// Rewrites the options that these tools spell with one dash.
pub fn translate(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let (mut arguments, mut translated, mut players) = (arguments.into_iter().peekable(), Vec::new(), Vec::new());
    let mut seed = None;
    while let Some(argument) = arguments.next() {
        let flag = argument.to_str().unwrap_or_default();
        let number = flag.strip_prefix("-p").and_then(|number| number.parse::<u8>().ok());
        let is_foreign = number.is_some() || ["-seed", "-league", "-d"].contains(&flag);
        let Some(value) = arguments.next_if(|_| is_foreign) else {
            translated.push(argument);
            continue;
        };
        let text = value.to_string_lossy().into_owned();
        match flag {
            "-seed" => seed = Some(text),
            "-league" => translated.push(format!("--set=league={text}").into()),
            "-d" => text.split_whitespace().for_each(|assignment| match assignment.strip_prefix("seed=") {
                Some(value) => seed = Some(value.into()),
                None => translated.push(format!("--set={assignment}").into()),
            }),
            _ => players.push((number, value)),
        }
    }
    players.sort_by_key(|(number, _)| *number);
    translated.extend(seed.map(|seed| format!("--seed={seed}").into()));
    translated.extend(players.into_iter().map(|(_, command)| command));
    translated
}

impl Referee {
    pub fn run(mut self) -> Result<()> {
        let destination = self.replay.as_deref().map(Destination::check).transpose()?;
        self.game.seats.iter_mut().for_each(|command| command.insert_str(0, "cmd:"));
        let mut game = Match::new(self.game.setup()?)?;
        let outcome = runner::play_rated(&mut game, self.game.turn_ms)?;
        let replay = game.replay();
        destination.iter().try_for_each(|destination| destination.write(&log_file(replay, &outcome).to_string()))?;
        if self.json {
            return print(league_result(replay, &outcome));
        }
        let scores: String = scores(&outcome).map(|score| format!("{score}\n")).collect();
        print(format_args!("{scores}seed={}", replay.setup.seed))
    }
}

/// Higher wins, and a bot that failed is below zero. A game's own points need not follow its ranks.
fn scores(outcome: &Outcome) -> impl Iterator<Item = i64> + '_ {
    let last = outcome.ranks.len() as i64 - 1;
    outcome
        .ranks
        .iter()
        .zip(&outcome.errors)
        .map(move |(rank, errors)| if *errors > 0 { -1 } else { last - *rank as i64 })
}

/// Both league tools ignore the keys that they do not know.
fn league_result(replay: &Replay, outcome: &Outcome) -> Value {
    let Seed(seed) = replay.setup.seed;
    let mut found = metrics::Metrics::of(replay);
    found.set(None, None, "seed", &seed.to_string());
    found.set(None, None, "turns", &outcome.turns.to_string());
    json!({
        "ranks": outcome.ranks,
        "scores": outcome.scores,
        "errors": outcome.errors,
        "test_data": found.data(None),
        "player_data": (0..outcome.ranks.len()).map(|seat| found.data(Some(seat))).collect::<Vec<_>>(),
        "attributes": found.attributes(),
    })
}

/// A replay that still opens as one.
fn log_file(replay: &Replay, outcome: &Outcome) -> Value {
    let logs = |seat: usize| metrics::logs(replay, seat).collect::<Vec<_>>();
    let mut file = json!(replay);
    file["scores"] = by_seat(scores(outcome).map(Value::from));
    file["errors"] = by_seat((0..outcome.ranks.len()).map(|seat| logs(seat).into()));
    file
}

fn by_seat(values: impl Iterator<Item = Value>) -> Value {
    values.enumerate().map(|(seat, value)| (seat.to_string(), value)).collect::<Map<_, _>>().into()
}
