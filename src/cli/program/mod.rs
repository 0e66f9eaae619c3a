//! Someone's program in a seat. Whatever it does, asking it gives a move.

mod log;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg_attr(not(unix), path = "threaded_pipes.rs")]
mod pipes;
mod process;
mod signals;

pub use process::{Process, stop_all_and_exit};
pub use signals::on_interrupt;

use super::console::remark;
use crate::arena::{Move, Seed};
use crate::error::{Error, Result};
use crate::game::{Failure, Reply};
use log::Log;
use pipes::Pipes;
use std::time::{Duration, Instant};

/// The environment variable that gives a program its seed.
pub const SEED_VARIABLE: &str = "PITLANE_BOT_SEED";

const MAX_LINE_BYTES: usize = 64 * 1024;
/// With no time limit, how long a program that has ended or closed its input is still waited for.
const GRACE: Duration = Duration::from_secs(1);
/// With no time limit, how long it takes before we say who is being waited for.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long a program that has closed its output gets to end, so that its log can say how it did.
const EXIT_TIME: Duration = Duration::from_millis(100);

/// What has come from a program and is not yet part of a move.
#[derive(Default)]
struct Inbox {
    output: Vec<u8>,
    output_ended: bool,
    input_closed: bool,
    log: Log,
}

impl Inbox {
    /// The next whole line, with a plain newline at its end.
    fn take_line(&mut self) -> std::result::Result<Option<String>, Failure> {
        let newline = self.output.iter().position(|byte| *byte == b'\n');
        let line = &self.output[..newline.unwrap_or(self.output.len())];
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > MAX_LINE_BYTES {
            return Err(Failure::Overflow);
        }
        let length = match newline {
            Some(newline) => newline + 1,
            None if !self.output_ended => return Ok(None),
            None if line.is_empty() => return Err(Failure::Crash),
            None => self.output.len(),
        };
        let line = String::from_utf8_lossy(line).into_owned() + "\n";
        self.output.drain(..length);
        Ok(Some(line))
    }
}

/// A running program. Dropping it stops the program and all that it started.
pub struct Program {
    name: String,
    process: Process,
    pipes: Pipes,
    inbox: Inbox,
}

impl Program {
    /// Starts a command, split into words as a shell would. `name` is for messages.
    pub fn start(name: String, command: &str, seed: Seed) -> Result<Self> {
        let (process, streams) = Process::start(command, seed).map_err(|error| error.within(&name))?;
        Ok(Self { name, process, pipes: Pipes::new(streams).map_err(Error::new)?, inbox: Inbox::default() })
    }

    /// Sends a turn's input and waits for so many lines. The move has the log written since the last one.
    pub fn ask(&mut self, input: &str, lines: usize, limit: Option<Duration>) -> Move {
        let asked = Instant::now();
        self.pipes.send(input.as_bytes());
        let answer = self.await_answer(lines, asked, limit);
        let ms = asked.elapsed().as_micros() as f64 / 1000.0;
        let status = if answer == Err(Failure::Crash) { self.process.status(EXIT_TIME) } else { None };
        self.pipes.collect_log(&mut self.inbox.log);
        if let Some(status) = status {
            self.inbox.log.add_line(&format!("[ended with {status}]"));
        }
        let log = std::mem::take(&mut self.inbox.log).into_text();
        Move { reply: answer.map_or_else(Reply::Failure, Reply::Answer), log, ms: Some(ms) }
    }

    fn await_answer(
        &mut self,
        lines: usize,
        asked: Instant,
        limit: Option<Duration>,
    ) -> std::result::Result<String, Failure> {
        let mut answer = String::new();
        let mut deadline = asked + limit.unwrap_or(GRACE);
        let (mut is_late, mut was_gone, mut has_remarked) = (false, false, false);
        let mut received = 0;
        while received < lines {
            if let Some(line) = self.inbox.take_line()? {
                answer += &line;
                received += 1;
            } else if !is_late {
                // The last look comes after the deadline, so that a stall of ours is not blamed on the program.
                let left = deadline.saturating_duration_since(Instant::now());
                is_late = left.is_zero();
                self.pipes.exchange(left, &mut self.inbox);
            } else if limit.is_some() || was_gone {
                return Err(if self.is_gone() { Failure::Crash } else { Failure::Timeout });
            } else {
                if asked.elapsed() >= PATIENCE && !std::mem::replace(&mut has_remarked, true) {
                    remark(format_args!("waiting for {}, which has written {received} of {lines} lines", self.name));
                }
                (is_late, was_gone, deadline) = (false, self.is_gone(), Instant::now() + GRACE);
            }
        }
        Ok(answer)
    }

    /// Whether it has left the game, even if something that it started still holds its output open.
    fn is_gone(&self) -> bool {
        self.inbox.input_closed || self.process.status(Duration::ZERO).is_some()
    }
}
