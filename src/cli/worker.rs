//! `pitlane worker`, and the playing of a study's games on this machine.

use super::console::{print, remark};
use super::files::{Destination, cannot_write};
use super::{play, runner};
use crate::arena::study::{Brief, Fixture, Record};
use crate::arena::{MAX_FILE_BYTES, Match, Seat, Setup};
use crate::error::{Error, Result};
use crate::games;
use clap::{Args, value_parser};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

const EXAMPLES: &str = r#"The results come in the order in which the games end. Each has its game's id.

Examples:
  echo '{"id":0,"setup":{"game":"racing","seats":["magus","rookie"],"seed":"7"}}' | pitlane worker
  pitlane arena racing magus rookie --games 5000 --runner 'ssh big pitlane worker'"#;

/// Play games for 'arena --runner' or 'tune --runner': a line of JSON in and a line out for each
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Worker {
    /// Start the programs of cmd: seats. Without this the input cannot run anything
    #[arg(long)]
    programs: bool,
    #[command(flatten)]
    workshop: Workshop,
}

impl Worker {
    pub fn run(self) -> Result<()> {
        self.workshop.make_folder()?;
        let input = Mutex::new(lines(BufReader::new(std::io::stdin())).zip(1_usize..));
        let (sender, endings) = channel();
        let senders = vec![sender; self.workshop.jobs()];
        let shared = Arc::new((self, input));
        // Not scoped: an error must end the command even while another thread waits for input.
        for sender in senders {
            let shared = shared.clone();
            std::thread::spawn(move || {
                let (worker, input) = &*shared;
                sender.send(std::iter::from_fn(|| input.lock().ok()?.next()).try_for_each(|(line, number)| {
                    worker.answer(&line?).map_err(|error| error.within(format_args!("job {number}")))
                }))
            });
        }
        endings.into_iter().collect()
    }

    fn answer(&self, line: &str) -> Result<()> {
        let fixture: Fixture =
            serde_json::from_str(line).map_err(|error| Error::new(format!("this is no game to play: {error}")))?;
        if !self.programs && has_programs(&fixture.setup) {
            return Err(Error::new("a seat is a program; pass --programs to let this worker start it"));
        }
        print(serde_json::to_string(&self.workshop.play(fixture)?).expect("its keys are strings"))
    }
}

/// The lines of a stream that are not blank, each within the limit on files.
pub fn lines(mut reader: impl BufRead) -> impl Iterator<Item = Result<String>> {
    let next = move || {
        let mut bytes = Vec::new();
        match reader.by_ref().take(MAX_FILE_BYTES as u64).read_until(b'\n', &mut bytes) {
            Ok(0) => None,
            Ok(MAX_FILE_BYTES) => Some(Err(Error::new(format!("a line is past {} MB", MAX_FILE_BYTES / 1_000_000)))),
            Ok(_) => Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())),
            Err(error) => Some(Err(Error::new(error))),
        }
    };
    std::iter::from_fn(next).filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}

/// How this machine plays many games.
#[derive(Args, Default)]
pub struct Workshop {
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Save every game's replay in this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
}

impl Workshop {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }

    /// Gets ready for a study, and warns if its programs would have to share cores.
    pub fn prepare(&self, brief: &Brief) -> Result<()> {
        let (jobs, cores) = (self.jobs(), cores());
        if jobs > cores && brief.turn_ms != Some(0) && has_programs(&brief.setup) {
            remark(format_args!(
                "warning: with {jobs} jobs on {cores} cores, programs may be late through no fault of theirs"
            ));
        }
        self.make_folder()
    }

    fn make_folder(&self) -> Result<()> {
        self.replays
            .iter()
            .try_for_each(|folder| std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error)))
    }

    pub fn play(&self, fixture: Fixture) -> Result<Record> {
        if self.replays.is_none() && !has_programs(&fixture.setup) {
            return fixture.play();
        }
        let Fixture { id, setup, turn_ms } = fixture;
        let mut game = Match::new(setup)?;
        runner::play_rated(&mut game, turn_ms)?;
        if let Some(folder) = &self.replays {
            let name = format!("game-{}-seed-{}.json", id + 1, game.replay().setup.seed);
            play::save(game.replay(), &Destination::check(&folder.join(name))?)?;
        }
        Record::of(id, &game)
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn has_programs(setup: &Setup) -> bool {
    let is_program = |game, seat: &String| matches!(Seat::parse(game, seat, setup.seed), Ok(Seat::Program(_)));
    games::find(&setup.game).is_ok_and(|game| setup.seats.iter().any(|seat| is_program(game, seat)))
}
