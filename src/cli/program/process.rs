//! Starting programs, and seeing that none outlives its game or this command.

use super::SEED_VARIABLE;
use crate::arena::Seed;
use crate::error::{Error, Result, quote};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::ErrorKind;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A program and its descendants, until they are stopped.
struct Group {
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pid: u32,
    child: Mutex<Option<Box<dyn ChildWrapper>>>,
}

/// The oldest first.
static RUNNING: Mutex<Vec<Arc<Group>>> = Mutex::new(Vec::new());

/// Our ends of a program's standard streams.
pub struct Streams {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

/// A program in a process group of its own, all of which is killed on drop.
pub struct Process(Arc<Group>);

impl Process {
    /// Starts a bot.
    pub fn start(command: &str, seed: Seed) -> Result<(Self, Streams)> {
        let (process, input, output, errors) = Self::spawn(command, |command| {
            command.env(SEED_VARIABLE, seed.to_string()).stderr(Stdio::piped());
        })?;
        Ok((process, Streams { input, output, errors: errors.expect("it is piped") }))
    }

    /// Starts a command whose error stream is ours.
    pub fn start_runner(command: &str) -> Result<(Self, ChildStdin, ChildStdout)> {
        Self::spawn(command, |_| {}).map(|(process, input, output, _)| (process, input, output))
    }

    fn spawn(
        command: &str,
        configure: impl FnOnce(&mut Command),
    ) -> Result<(Self, ChildStdin, ChildStdout, Option<ChildStderr>)> {
        let words = shlex::split(command).unwrap_or_default();
        let Some((program, arguments)) = words.split_first() else {
            return Err(Error::new(format!("{} is not a whole command; check its quotes", quote(command))));
        };
        let mut command = CommandWrap::with_new(program, |command| {
            configure(command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()));
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        #[cfg(target_os = "linux")]
        super::orphans::adopt();
        super::signals::catch()?;
        // Locked first, so that an interrupt cannot fall between starting a program and listing it.
        let mut running = lock(&RUNNING);
        let mut child = command.spawn().map_err(|error| cannot_start(program, &error))?;
        let (input, output, errors) = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let group = Arc::new(Group { pid: child.id(), child: Mutex::new(Some(child)) });
        running.push(group.clone());
        Ok((Self(group), input.expect("it is piped"), output.expect("it is piped"), errors))
    }

    /// How the program ended, if it does within that time.
    pub fn status(&self, within: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + within;
        loop {
            let status = lock(&self.0.child).as_mut()?.inner_mut().try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        stop(&self.0);
        let mut running = lock(&RUNNING);
        running.retain(|group| !Arc::ptr_eq(group, &self.0));
        #[cfg(target_os = "linux")]
        super::orphans::kill(running.first().map(|group| group.pid));
    }
}

/// Ends this command and every program that it started.
pub fn stop_all_and_exit(status: i32) -> ! {
    stop_all_then_exit(status, || {})
}

pub(super) fn stop_all_then_exit(status: i32, last_words: impl FnOnce()) -> ! {
    // Held to the end: no program starts after this, and no game gets past dropping its own to report a result.
    let running = lock(&RUNNING);
    running.iter().for_each(|group| stop(group));
    #[cfg(target_os = "linux")]
    super::orphans::kill(None);
    last_words();
    std::process::exit(status)
}

fn stop(group: &Group) {
    let mut group = lock(&group.child);
    if let Some(mut child) = group.take() {
        // Either fails if there is nothing left to kill. The second is for a program that has left its own group.
        let _ = child.start_kill();
        let _ = child.inner_mut().start_kill();
        let _ = child.wait();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cannot_start(program: &str, error: &std::io::Error) -> Error {
    let is_here = std::path::Path::new(program).is_file();
    let advice = match error.kind() {
        ErrorKind::NotFound if is_here && !program.contains('/') => format!("; write ./{program} for the file here"),
        _ if is_here => {
            "; a script must be executable and start with a valid #! line, or follow its interpreter".into()
        }
        _ => String::new(),
    };
    Error::new(format!("cannot start {program:?}: {error}{advice}"))
}
