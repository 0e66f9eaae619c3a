//! `pitlane tune`.

use super::console::{printable, shell_word, table};
use super::standings::response_times;
use super::study::{Question, StudyArgs};
use crate::arena::Seed;
use crate::arena::study::{Aim, KnobReport, Study, TuneReport, Verdict};
use crate::error::Result;
use clap::Args;
use serde::Serialize;

const DEFAULT_GAMES: usize = 2000;

const EXAMPLES: &str = "\
The optimiser is SPSA. Its result then plays the start on fresh maps, and you are told whether it is better.
A program's numbers are whole unless one of the three has a point. To resume, repeat the command with its --journal.

Examples:
  pitlane tune racing rookie:drift=0 --param drift
  pitlane tune racing magus:plans=2000 rookie --param depth=2:12 --games 4000
  pitlane tune racing 'cmd:./bot --brake {brake} --aim {aim}' --param brake=1500:0:4000 --param aim=3.0:0:6";

/// Find better values for a bot's parameters, or for numbers in your program's command
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("seats", |seats| seats.help("The bot to tune, and then any opponents besides itself")))]
pub struct Tune {
    /// What may move: KEY or KEY=MIN:MAX for a built-in bot, NAME=START:MIN:MAX for a {NAME} in a command
    #[arg(long = "param", value_name = "PARAMETER", value_delimiter = ',', required = true)]
    params: Vec<String>,
    /// How many games to tune with, rounded up to whole steps [default: 2000]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    /// How many more games check the result against the start
    #[arg(long, value_name = "N", default_value_t = 400)]
    confirm: usize,
    #[command(flatten)]
    study: StudyArgs,
    /// Print the result as one JSON object: seat, params, confirmation and more
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tuning: TuneReport,
    seed: Seed,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let aim = Aim::Tune { params: self.params, confirm: self.confirm };
        let question = Question { aim, games: self.games, default_games: DEFAULT_GAMES, glance, interim: describe };
        self.study.conduct(question, |study| {
            let (setup, games) = (&study.brief().setup, study.counted());
            Ok(if self.json {
                serde_json::to_string(&Report { tuning: report(study), seed: setup.seed })
                    .expect("its keys are strings")
            } else {
                format!("{games} games of {}, with seed {}.\n\n{}", setup.game, setup.seed, describe(study))
            })
        })
    }
}

fn report(study: &Study) -> TuneReport {
    study.tuner().expect("this command tunes a bot").report()
}

fn glance(study: &Study) -> String {
    let TuneReport { confirmation, params, .. } = report(study);
    match confirmation {
        Some(confirmation) => format!("The result scores {}", confirmation.estimate),
        None => params.iter().map(|knob| format!("{}={} ", knob.key, knob.value)).collect(),
    }
}

fn describe(study: &Study) -> String {
    let report = report(study);
    let head = ["", "start", if report.confirmation.is_some() { "result" } else { "now" }, "bounds"].map(String::from);
    let row = |KnobReport { key, range: [min, max], start, value, .. }: &KnobReport| {
        [printable(key), start.to_string(), value.to_string(), format!("{min} to {max}")]
    };
    let fault = |(id, reason): &(usize, String)| {
        format!("Games with a fault: {}. The first was game {}: {}.", report.errors, id + 1, printable(reason))
    };
    let verdict = |verdict: Verdict| match verdict {
        Verdict::Pending => None,
        Verdict::Better => Some(format!("Use this seat:\n  {}", shell_word(&report.seat))),
        _ => Some("Keep the values that you started with.".into()),
    };
    let parts = [
        Some(table([head].into_iter().chain(report.params.iter().map(row)))),
        response_times(report.times.map(|times| ("programs".into(), times)).into_iter()),
        report.first_error.as_ref().map(fault),
        report.against_pool.map(|[result, start]| {
            format!("Against the opponents:\n  the result scores {result}\n  the start scores  {start}")
        }),
        report.confirmation.as_ref().map(|confirmation| format!("On fresh maps: {}", confirmation.summary)),
        report.confirmation.as_ref().and_then(|confirmation| verdict(confirmation.verdict)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}
