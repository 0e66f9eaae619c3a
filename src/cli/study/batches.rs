//! Handing games to an outside command, which may play them anywhere and answer in any order.

use super::desk::Desk;
use crate::arena::study::{Fixture, Record};
use crate::cli::console::remark;
use crate::cli::program::Process;
use crate::cli::worker::lines;
use crate::error::{Error, Result, quote};
use std::collections::BTreeSet;
use std::io::{BufReader, Write};
use std::time::Duration;

/// How long a runner that has closed its output gets to tidy up.
const EXIT_TIME: Duration = Duration::from_secs(10);

/// Runs the command on batch after batch. The games that it leaves unanswered go into the next one.
pub fn hand_out(desk: &Desk, command: &str, size: usize) -> Result<()> {
    loop {
        let batch = desk.take(size);
        if batch.is_empty() {
            return Ok(());
        }
        run(desk, command, &batch).map_err(|error| error.within("the runner"))?;
        desk.recall();
    }
}

fn run(desk: &Desk, command: &str, batch: &[Fixture]) -> Result<()> {
    let (process, mut input, output) = Process::start_runner(command)?;
    let text: String = batch.iter().map(|fixture| format!("{}\n", serde_json::json!(fixture))).collect();
    // On a thread of its own, since the runner may answer before it has read everything.
    std::thread::spawn(move || input.write_all(text.as_bytes()));
    let mut unanswered: BTreeSet<usize> = batch.iter().map(|fixture| fixture.id).collect();
    for line in lines(BufReader::new(output)) {
        let line = line?;
        match serde_json::from_str::<Record>(&line) {
            Ok(record) if unanswered.remove(&record.id) => desk.record(record)?,
            Ok(_) => {}
            Err(_) => remark(format_args!("note: the runner wrote {}, which is no result", quote(&line))),
        }
        if !unanswered.is_empty() && desk.read(|study| study.is_finished()) {
            return Ok(());
        }
    }
    let ending = process.status(EXIT_TIME).map_or("closed its output".into(), |status| format!("ended with {status}"));
    match unanswered.len() {
        0 => {}
        left if left == batch.len() => {
            return Err(Error::new(format!("it {ending}, and answered none of {left} games")));
        }
        left => remark(format_args!("note: the runner {ending}, and left {left} games for its next batch")),
    }
    Ok(())
}
