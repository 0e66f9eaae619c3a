//! `pitlane arena`.

use super::console::{printable, table};
use super::files::Destination;
use super::game_args::MatchArgs;
use super::standings;
use super::study::{Question, StudyArgs};
use crate::arena::Seed;
use crate::arena::stats::Sprt;
use crate::arena::study::{Aim, Ladder, LadderReport, Pairing, Played, Study};
use crate::error::{Error, Result};
use clap::Args;
use serde::Serialize;
use std::path::PathBuf;

const DEFAULT_GAMES: usize = 200;
/// With a test, which nearly always stops long before.
const DEFAULT_TEST_GAMES: usize = 20_000;

const EXAMPLES: &str = "\
Each map is played from every seat. To resume a run, repeat its command with its --journal.
More bots at the end of that command join the ladder, and a larger --games lengthens it.

Examples:
  pitlane arena racing cmd:./new cmd:./old --sprt
  pitlane arena racing rookie rookie:drift=0 magus --games 600 --journal ladder.jsonl
  pitlane arena racing rookie rookie:drift=0 magus cmd:./bot --games 1200 --journal ladder.jsonl
  pitlane arena racing rookie rookie:drift=0 magus cmd:./bot --journal ladder.jsonl --list 4,3";

/// Play many games, to compare two bots or to rate several
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("seats", |seats| seats.help("The bots: BOT, BOT:key=value,key=value or 'cmd:COMMAND'")))]
pub struct Arena {
    /// How many games to play in all [default: 200, or at most 20000 with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    /// With two bots: stop once it is clear whether the first gains ELO1 or only ELO0 [default: 0,20]
    #[arg(long, value_name = "ELO0,ELO1", require_equals = true, value_parser = read_sprt)]
    sprt: Option<Option<Sprt>>,
    /// Pair neighbours by running Elo, and all against all only every 30th round
    #[arg(long)]
    neighbours: bool,
    #[command(flatten)]
    study: StudyArgs,
    /// Also list the games in which these bots met, by their numbers, each with the command that repeats it
    #[arg(long, value_name = "A,B", value_delimiter = ',', conflicts_with = "json")]
    list: Vec<usize>,
    /// Save the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print the results as one JSON object: games, and seats with name, wins, draws, losses, elo and elo_error
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    ladder: &'a LadderReport,
    seed: Seed,
}

fn read_sprt(text: &str) -> Result<Sprt> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[elo0, elo1]) => Ok(Sprt { elo0, elo1, ..Sprt::default() }),
        Some(&[elo0, elo1, error_rate]) => Ok(Sprt { elo0, elo1, error_rate }),
        _ => Err(Error::new("write two Elo differences and perhaps an error rate, as in 0,20 or 0,20,0.01")),
    }
}

fn ladder(study: &Study) -> &Ladder {
    study.ladder().expect("this command rates bots")
}

impl Arena {
    pub fn run(self) -> Result<()> {
        let bots = self.study.game.seats.len();
        if let Some(bot) = self.list.iter().find(|bot| !(1..=bots).contains(bot)) {
            return Err(Error::new(format!("--list takes the bots' numbers, from 1 to {bots}, not {bot}")));
        }
        let csv = self.csv.as_deref().map(Destination::check).transpose()?;
        let pairing = if self.neighbours { Pairing::Neighbours } else { Pairing::All };
        let question = Question {
            aim: Aim::Rate { pairing, sprt: self.sprt.map(Option::unwrap_or_default) },
            games: self.games,
            default_games: if self.sprt.is_some() { DEFAULT_TEST_GAMES } else { DEFAULT_GAMES },
            glance: |study| standings::glance(&ladder(study).report()),
            interim: |study| standings::describe(&ladder(study).report()),
        };
        self.study.conduct(question, |study| {
            let (report, seed) = (ladder(study).report(), study.brief().setup.seed);
            csv.iter().try_for_each(|csv| csv.write(&report.to_csv()))?;
            if self.json {
                return Ok(serde_json::to_string(&Report { ladder: &report, seed }).expect("its keys are strings"));
            }
            let games = format!("{} game{}", report.games, if report.games == 1 { "" } else { "s" });
            let parts = [
                format!("{games} of {}, with seed {seed}.", study.brief().setup.game),
                standings::describe(&report),
                faults(&self.study.game, study, &report),
                list(&self.study.game, study, &self.list),
            ];
            Ok(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n"))
        })
    }
}

fn repeat(args: &MatchArgs, study: &Study, id: usize) -> String {
    args.play_command(&study.past_fixture(id).expect("the game was counted").setup)
}

/// Each bot's first fault, and how to see it again.
fn faults(args: &MatchArgs, study: &Study, report: &LadderReport) -> String {
    let lines = (1..).zip(&report.seats).filter_map(|(number, bot)| {
        let (id, reason) = bot.first_error.as_ref()?;
        Some(format!("In game {}, bot {number} {}:\n  {}", id + 1, printable(reason), repeat(args, study, *id)))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The games that all of some bots played in, with the result for the first of them.
fn list(args: &MatchArgs, study: &Study, numbers: &[usize]) -> String {
    let Some(first) = numbers.first() else { return String::new() };
    let row = |Played { id, bots, ranks, turns }: &Played| {
        let rank = |number: &usize| bots.iter().position(|bot| bot + 1 == *number).map(|place| ranks[place]);
        let rank = numbers.iter().map(rank).collect::<Option<Vec<usize>>>()?[0];
        let result = match (rank, ranks.iter().filter(|other| **other == 0).count()) {
            (0, 1) => "won",
            (0, _) => "drew",
            _ => "lost",
        };
        Some([(id + 1).to_string(), result.into(), turns.to_string(), repeat(args, study, *id)])
    };
    let head = ["game".into(), format!("bot {first}"), "turns".into(), "to repeat it".into()];
    table([head].into_iter().chain(ladder(study).played().iter().filter_map(row)))
}
