//! A program's three pipes where they cannot be polled, as on Windows: a thread for each.
//!
//! The log and the answer race each other here, so a turn's last log lines may land in the next turn.

use super::process::Streams;
use super::{Inbox, Log};
use std::io::{self, Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::Builder;
use std::time::Duration;

/// Each thread ends when its pipe closes.
pub struct Pipes {
    input: Sender<Vec<u8>>,
    input_closed: bool,
    output: Receiver<Vec<u8>>,
    log: Arc<Mutex<Log>>,
}

impl Pipes {
    pub fn new(Streams { mut input, output, errors }: Streams) -> io::Result<Self> {
        let (to_input, unsent) = channel::<Vec<u8>>();
        // With no room in the channel, a flood of output waits in the pipe.
        let (to_output, received) = sync_channel(0);
        let log = Arc::new(Mutex::new(Log::default()));
        let to_log = log.clone();
        Builder::new().spawn(move || unsent.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        Builder::new().spawn(move || chunks(output).try_for_each(|bytes| to_output.send(bytes)))?;
        Builder::new().spawn(move || chunks(errors).for_each(|bytes| to_log.lock().expect("no panic").add(&bytes)))?;
        Ok(Self { input: to_input, input_closed: false, output: received, log })
    }

    /// Sends input without waiting for the program to read it.
    pub fn send(&mut self, bytes: &[u8]) {
        self.input_closed = self.input.send(bytes.into()).is_err();
    }

    /// Waits up to `timeout` for output, and takes it in.
    pub fn exchange(&mut self, timeout: Duration, inbox: &mut Inbox) {
        match self.output.recv_timeout(timeout) {
            Ok(bytes) => inbox.output.extend(bytes),
            Err(error) => inbox.output_ended = error == RecvTimeoutError::Disconnected,
        }
        inbox.input_closed = self.input_closed;
    }

    /// Takes in the log that has been read so far.
    pub fn collect_log(&mut self, log: &mut Log) {
        log.add(std::mem::take(&mut *self.log.lock().expect("no panic")).into_text().as_bytes());
    }
}

fn chunks(mut pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = [0; 8192];
    std::iter::from_fn(move || pipe.read(&mut buffer).ok().filter(|length| *length > 0).map(|n| buffer[..n].into()))
}
