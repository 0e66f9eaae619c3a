//! A study and its journal, shared by the threads that play its games.

use super::journal::Journal;
use crate::arena::study::{Entry, Fixture, Record, Study};
use crate::cli::console::remark;
use crate::error::{Error, Result};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Where games are fetched and results handed in.
pub struct Desk {
    papers: Mutex<Papers>,
    changed: Condvar,
}

struct Papers {
    study: Study,
    journal: Option<Journal>,
    /// Why the journal could not be written. Its last line may then be torn, so no other may follow.
    write_error: Option<Error>,
    is_closed: bool,
}

impl Papers {
    fn write(&mut self, line: &str) -> Result<()> {
        if let (Some(journal), None) = (&mut self.journal, &self.write_error) {
            self.write_error = journal.append_game(line).err();
        }
        self.write_error.clone().map_or(Ok(()), Err)
    }
}

/// A thread's time at the desk. However it ends, the desk closes, so that no other waits for a game that it had.
pub struct Shift<'a>(&'a Desk);

impl Drop for Shift<'_> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl Desk {
    pub fn new(study: Study, journal: Option<Journal>) -> Self {
        Self {
            papers: Mutex::new(Papers { study, journal, write_error: None, is_closed: false }),
            changed: Condvar::new(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Papers> {
        self.papers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn shift(&self) -> Shift<'_> {
        Shift(self)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Study) -> T) -> T {
        read(&self.lock().study)
    }

    /// Up to `most` games, as soon as any can be played. None when there will be no more.
    pub fn take(&self, most: usize) -> Vec<Fixture> {
        let mut papers = self.lock();
        while !papers.is_closed && !papers.study.is_finished() {
            let fixtures: Vec<Fixture> = std::iter::from_fn(|| papers.study.next_fixture()).take(most).collect();
            if !fixtures.is_empty() {
                return fixtures;
            }
            papers = self.changed.wait(papers).unwrap_or_else(PoisonError::into_inner);
        }
        Vec::new()
    }

    /// Has the games that are out handed out again.
    pub fn recall(&self) {
        self.lock().study.recall_fixtures();
    }

    /// Counts a result and appends it to the journal.
    pub fn record(&self, record: Record) -> Result<()> {
        let entry = Entry::Game(record);
        let line = entry.to_json();
        let mut papers = self.lock();
        papers.study.apply(entry)?;
        papers.write(&line)?;
        drop(papers);
        self.changed.notify_all();
        Ok(())
    }

    /// Says how far a run that is cut short has come, and how to go on with it.
    pub fn break_off(&self, interim: fn(&Study) -> String) {
        let mut papers = self.lock();
        papers.is_closed = true;
        match papers.journal.take() {
            Some(journal) if journal.has_games() => {
                let (study, advice) = (&papers.study, journal.how_to_resume());
                let (counted, games) = (study.counted(), study.games());
                remark(format_args!(
                    "\n{}\n\nStopped after {counted} of {games} games. To go on, {advice}",
                    interim(study)
                ));
            }
            journal => journal.into_iter().for_each(Journal::discard),
        }
    }

    /// Says once where a journal that nobody named is, since a kill leaves no time to.
    pub fn mention_journal(&self, say: impl FnOnce(String)) {
        if let Some(advice) = self.lock().journal.as_mut().and_then(Journal::mention) {
            say(format!("If this is stopped, {advice}"));
        }
    }

    /// Puts away the journal of a study that is finished.
    pub fn file_journal(&self) {
        self.lock().journal.take().into_iter().for_each(Journal::file);
    }
}
