//! The file to which a study's results are appended.

use crate::arena::MAX_FILE_BYTES;
use crate::arena::study::{Entry, Study};
use crate::cli::console::{remark, shell_word};
use crate::cli::files::cannot_write;
use crate::error::{Error, Result};
use etcetera::BaseStrategy;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How many journals that nobody named are kept once they are finished. Unfinished ones are never removed.
const FINISHED_KEPT: usize = 20;

/// A journal that no other run can write to.
pub struct Journal {
    path: PathBuf,
    file: File,
    is_named: bool,
    is_mentioned: bool,
    has_games: bool,
    /// What a reader found after the last whole line. It is put right before the next line is written.
    tail: Tail,
}

enum Tail {
    Clean,
    /// The last line is whole but for its newline.
    Unended,
    /// From this offset: a line that was being written when the machine stopped or the disk filled.
    Torn(u64),
}

impl Journal {
    /// Opens a file, or makes it, and changes nothing in it.
    pub fn named(path: &Path) -> Result<Self> {
        let file = File::options().read(true).append(true).create(true).open(path);
        let file = file.map_err(|error| cannot_write(path, error))?;
        let journal =
            Self { path: path.into(), file, is_named: true, is_mentioned: false, has_games: false, tail: Tail::Clean };
        // Some network file systems have no locks, which is no reason to refuse them.
        if journal.is_file() && matches!(journal.file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Error::new(format!("another run is writing to {}", path.display())));
        }
        Ok(journal)
    }

    /// Begins a journal in the user's data folder or, where that cannot be written to, in the temporary one.
    pub fn unnamed(study: &Study) -> Result<Self> {
        let setup = &study.brief().setup;
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let name = format!("{}-{seconds}-{}.jsonl", setup.game, std::process::id());
        let create = |base: PathBuf| {
            let folder = base.join("pitlane").join("journals");
            fs::create_dir_all(&folder).map_err(|error| cannot_write(&folder, error))?;
            let path = folder.join(&name);
            File::create_new(&path).map_err(|error| cannot_write(&path, error))?;
            Self::named(&path)
        };
        let home = etcetera::choose_base_strategy().map_err(Error::new).and_then(|base| create(base.data_dir()));
        let mut journal = Self { is_named: false, ..home.or_else(|_| create(std::env::temp_dir()))? };
        journal.begin(study)?;
        Ok(journal)
    }

    /// A pipe or a device can be written to, but has nothing to go on from.
    fn is_file(&self) -> bool {
        self.file.metadata().is_ok_and(|found| found.is_file())
    }

    pub fn has_games(&self) -> bool {
        self.has_games
    }

    /// When the last result was written.
    pub fn modified(&self) -> Option<SystemTime> {
        self.file.metadata().and_then(|found| found.modified()).ok()
    }

    /// The study in the file, unless it has no games.
    pub fn read(&mut self) -> Result<Option<Study>> {
        if !self.is_file() {
            return Ok(None);
        }
        let (mut reader, mut study, mut offset) = (BufReader::new(&self.file), None::<Study>, 0);
        for number in 1.. {
            let place = |error: Error| error.within(format_args!("{}, line {number}", self.path.display()));
            let mut bytes = Vec::new();
            let length = reader.by_ref().take(MAX_FILE_BYTES as u64).read_until(b'\n', &mut bytes);
            let length = length.map_err(|error| place(Error::new(error)))?;
            if length == 0 {
                break;
            }
            self.tail = if bytes.ends_with(b"\n") || length == MAX_FILE_BYTES { Tail::Clean } else { Tail::Unended };
            let text = String::from_utf8_lossy(&bytes);
            let line = text.trim_start_matches('\u{feff}').trim();
            match &mut study {
                _ if line.is_empty() => {}
                None => study = Some(Study::open(line).map_err(place)?),
                Some(study) => match Entry::from_json(line) {
                    Err(_) if matches!(self.tail, Tail::Unended) => self.tail = Tail::Torn(offset),
                    entry => {
                        self.has_games |= matches!(entry, Ok(Entry::Game(_)));
                        entry.and_then(|entry| study.apply(entry)).map_err(place)?;
                    }
                },
            }
            offset += length as u64;
        }
        Ok(study.filter(|_| self.has_games))
    }

    /// Writes a study's first line, in place of one that never had a game.
    pub fn begin(&mut self, study: &Study) -> Result<()> {
        if self.is_file() {
            self.tail = Tail::Torn(0);
        }
        self.append(&study.opening().to_json())
    }

    pub fn append_game(&mut self, line: &str) -> Result<()> {
        self.append(line).inspect(|()| self.has_games = true)
    }

    /// Hands a line to the system in one piece, so that killing this process cannot lose it.
    pub fn append(&mut self, line: &str) -> Result<()> {
        self.write(line).map_err(|error| cannot_write(&self.path, error))
    }

    fn write(&mut self, line: &str) -> io::Result<()> {
        if let Tail::Torn(offset) = self.tail {
            // Windows cannot shorten a file through a handle that only appends.
            File::options().write(true).open(&self.path)?.set_len(offset)?;
        }
        let start = if matches!(self.tail, Tail::Unended) { "\n" } else { "" };
        self.tail = Tail::Clean;
        self.file.write_all(format!("{start}{line}\n").as_bytes())
    }

    /// The end of a sentence.
    pub fn how_to_resume(&self) -> String {
        if self.is_named {
            return "repeat the command.".into();
        }
        format!("repeat the command with --journal {}", shell_word(&self.path.to_string_lossy()))
    }

    /// How to resume, the first time that this is asked of a journal that nobody named.
    pub fn mention(&mut self) -> Option<String> {
        (!self.is_named && !std::mem::replace(&mut self.is_mentioned, true)).then(|| self.how_to_resume())
    }

    /// Removes a journal that nobody named.
    pub fn discard(self) {
        if !self.is_named {
            let _ = fs::remove_file(&self.path);
        }
    }

    /// Moves a journal that was mentioned among the finished ones, of which the oldest make room.
    pub fn file(self) {
        if !self.is_mentioned {
            return self.discard();
        }
        let folder = self.path.with_file_name("finished");
        let filed = folder.join(self.path.file_name().unwrap_or_default());
        let is_filed = fs::create_dir_all(&folder).and_then(|()| fs::rename(&self.path, &filed)).is_ok();
        remark(format_args!("The games are kept in {}", if is_filed { &filed } else { &self.path }.display()));
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut finished: Vec<_> =
            entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        finished.sort();
        for (_, path) in finished.iter().rev().skip(FINISHED_KEPT) {
            // One that is being played on is locked.
            if File::open(path).is_ok_and(|file| file.try_lock().is_ok()) {
                let _ = fs::remove_file(path);
            }
        }
    }
}
