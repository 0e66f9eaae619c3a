//! A program's three pipes on Unix, served from the calling thread so that none of them can block another.

use super::process::Streams;
use super::{Inbox, Log};
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::{Duration, Instant};

/// What a pipe holds, so one read empties it.
const PIPE_BYTES: usize = 64 * 1024;
/// For so long it waits awake. Waking an idle core can take longer than a quick bot's whole turn.
const VIGIL: Duration = Duration::from_micros(150);

/// Each pipe is dropped once its other end has closed.
pub struct Pipes {
    input: Option<ChildStdin>,
    output: Option<ChildStdout>,
    errors: Option<ChildStderr>,
    /// Input that the program has not made room for.
    unsent: Vec<u8>,
    buffer: Box<[u8]>,
}

impl Pipes {
    pub fn new(Streams { input, output, errors }: Streams) -> io::Result<Self> {
        for pipe in [input.as_fd(), output.as_fd(), errors.as_fd()] {
            fcntl(pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        let buffer = vec![0; PIPE_BYTES].into();
        Ok(Self { input: Some(input), output: Some(output), errors: Some(errors), unsent: Vec::new(), buffer })
    }

    /// Sends input without waiting for the program to read it.
    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
        self.write();
    }

    /// Waits up to `timeout` for anything to happen, and takes in what did.
    pub fn exchange(&mut self, timeout: Duration, inbox: &mut Inbox) {
        let [input, output, errors] = self.wait(timeout);
        if input.intersects(PollFlags::POLLERR | PollFlags::POLLHUP) {
            self.input = None;
        }
        if !input.is_empty() {
            self.write();
        }
        if !output.is_empty() {
            inbox.output.extend_from_slice(read(&mut self.output, &mut self.buffer));
        }
        if !errors.is_empty() {
            self.collect_log(&mut inbox.log);
        }
        (inbox.input_closed, inbox.output_ended) = (self.input.is_none(), self.output.is_none());
    }

    /// Takes in all the log that has been written so far.
    pub fn collect_log(&mut self, log: &mut Log) {
        log.add(read(&mut self.errors, &mut self.buffer));
    }

    /// What happened to the input, the output and the errors. Nothing, if a signal cut the wait short.
    fn wait(&self, timeout: Duration) -> [PollFlags; 3] {
        let room = if self.unsent.is_empty() { PollFlags::empty() } else { PollFlags::POLLOUT };
        let pipes = [
            self.input.as_ref().map(|pipe| PollFd::new(pipe.as_fd(), room)),
            self.output.as_ref().map(|pipe| PollFd::new(pipe.as_fd(), PollFlags::POLLIN)),
            self.errors.as_ref().map(|pipe| PollFd::new(pipe.as_fd(), PollFlags::POLLIN)),
        ];
        let is_open = pipes.each_ref().map(Option::is_some);
        let mut open: Vec<PollFd> = pipes.into_iter().flatten().collect();
        poll_eagerly(&mut open, timeout);
        let mut events = open.iter().map(PollFd::revents);
        is_open.map(|is_open| is_open.then(|| events.next()?).flatten().unwrap_or(PollFlags::empty()))
    }

    fn write(&mut self) {
        match self.input.as_mut().map(|pipe| pipe.write(&self.unsent)) {
            Some(Ok(sent)) => drop(self.unsent.drain(..sent)),
            Some(Err(error)) if is_passing(&error) => {}
            _ => (self.input, self.unsent) = (None, Vec::new()),
        }
    }
}

fn poll_eagerly(pipes: &mut [PollFd], timeout: Duration) {
    let began = Instant::now();
    while poll(pipes, PollTimeout::ZERO) == Ok(0) {
        if began.elapsed() >= VIGIL.min(timeout) {
            let ms = timeout.saturating_sub(VIGIL).as_micros().div_ceil(1000);
            let _ = poll(pipes, PollTimeout::try_from(ms).unwrap_or(PollTimeout::MAX));
            return;
        }
        // The program may be waiting for this very core.
        std::thread::yield_now();
    }
}

fn read<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> &'a [u8] {
    match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
        Some(Ok(length @ 1..)) => return &buffer[..length],
        Some(Err(error)) if is_passing(&error) => {}
        _ => *pipe = None,
    }
    &[]
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
