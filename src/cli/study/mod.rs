//! What `arena` and `tune` share: having a study's games played, and keeping each result as it comes.

mod batches;
mod desk;
mod journal;
mod progress;
mod resume;

use super::console::print;
use super::game_args::MatchArgs;
use super::program;
use super::worker::Workshop;
use crate::arena::study::{Aim, Brief, Study};
use crate::error::Result;
use clap::{Args, value_parser};
use desk::Desk;
use journal::Journal;
use progress::Progress;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

/// How often the progress is brought up to date.
const TICK: Duration = Duration::from_millis(250);
/// A run that ends sooner is as quickly repeated, so it leaves no journal unless one was named.
const WORTH_KEEPING: Duration = Duration::from_secs(2);

/// Which games a study plays, and where.
#[derive(Args)]
pub struct StudyArgs {
    #[command(flatten)]
    pub game: MatchArgs,
    /// How many seats each game has [default: the fewest that the game takes]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Append each result to this file, and go on from those in it [default: a new file, whose path is printed]
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    #[command(flatten)]
    workshop: Workshop,
    /// Have this command play the games, as 'pitlane worker' does: a line of JSON in and out for each
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["jobs", "replays"])]
    runner: Option<String>,
    /// With --runner: the most games for one run of the command
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "runner")]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    batch: u32,
}

/// What a command wants of a study.
pub struct Question {
    pub aim: Aim,
    /// As typed.
    pub games: Option<usize>,
    /// For a new study, if none was typed.
    pub default_games: usize,
    /// A few words to go beside the progress bar.
    pub glance: fn(&Study) -> String,
    /// The results so far, for a run that is cut short.
    pub interim: fn(&Study) -> String,
}

impl StudyArgs {
    /// Starts or resumes a study, plays it to its end, and prints what `report` makes of it.
    pub fn conduct(&self, question: Question, report: impl FnOnce(&Study) -> Result<String>) -> Result<()> {
        let (study, journal) = self.open(&question)?;
        let progress = Progress::new(&study);
        let desk = Arc::new(Desk::new(study, Some(journal)));
        let break_off = {
            let (desk, progress) = (desk.clone(), progress.clone());
            move || {
                progress.clear();
                desk.break_off(question.interim);
            }
        };
        program::on_interrupt(break_off.clone())?;
        let tick = || {
            if progress.elapsed() >= WORTH_KEEPING {
                desk.mention_journal(|text| progress.remark(text));
            }
            desk.read(|study| progress.show(study, question.glance));
        };
        self.play(&desk, &self.workshop, tick).inspect_err(|_| break_off())?;
        progress.clear();
        let text = desk.read(report).inspect_err(|_| break_off())?;
        desk.file_journal();
        print(text)
    }

    fn open(&self, question: &Question) -> Result<(Study, Journal)> {
        let (setup, map_kind) = self.game.series()?;
        let (players, turn_ms, aim) = (self.players, self.game.turn_ms, question.aim.clone());
        let games = question.games.unwrap_or(question.default_games);
        let asked = Study::new(Brief { setup, map_kind, players, turn_ms, games, aim })?;
        self.workshop.prepare(asked.brief())?;
        if let Some(path) = &self.journal {
            return resume::open(self, path, asked, question.games);
        }
        Journal::unnamed(&asked).map(|journal| (asked, journal))
    }

    /// Has every game that is left played, here or by the runner, and calls `tick` now and then meanwhile.
    fn play(&self, desk: &Desk, workshop: &Workshop, tick: impl Fn()) -> Result<()> {
        let work = || match &self.runner {
            Some(command) => batches::hand_out(desk, command, self.batch as usize),
            None => {
                std::iter::from_fn(|| desk.take(1).pop()).try_for_each(|fixture| desk.record(workshop.play(fixture)?))
            }
        };
        let threads = if self.runner.is_some() { 1 } else { workshop.jobs() };
        let (sender, endings) = channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; threads] {
                scope.spawn(move || {
                    let _shift = desk.shift();
                    sender.send(work())
                });
            }
            loop {
                match endings.recv_timeout(TICK) {
                    Ok(ending) => ending?,
                    Err(RecvTimeoutError::Timeout) => tick(),
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            }
        })
    }
}
