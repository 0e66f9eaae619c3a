//! Reading files within the size limit, and writing them whole or not at all.

use super::console::remark;
use crate::arena::{MAX_FILE_BYTES, Match, Recording, check_size};
use crate::error::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The text of a file.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes =
        read_within_limit(path).map_err(|error| Error::new(format!("cannot read {}: {error}", path.display())))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The game in a replay, ours or CodinGame's. What there is to know about the latter goes to standard error.
pub fn read_replay(path: &Path) -> Result<Match> {
    let absent =
        || Error::new("this is not a replay; give one saved by 'pitlane play --replay', the page or CodinGame");
    let recording = Recording::read(&read_text(path)?).and_then(|recording| recording.ok_or_else(absent));
    let Recording { game, origin, disagreement } = recording.map_err(|error| error.within(path.display()))?;
    if !origin.is_empty() {
        remark(format_args!("note: {origin}"));
    }
    if let Some(disagreement) = disagreement {
        remark(format_args!("warning: {disagreement}"));
    }
    Ok(game)
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MAX_FILE_BYTES as u64;
    let check = |size: u64| check_size(size.min(limit + 1) as usize).map_err(io::Error::other);
    let file = File::open(path)?;
    check(file.metadata()?.len())?;
    // A pipe does not know its size.
    let mut bytes = Vec::new();
    check(file.take(limit + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

/// A path that was found writable before the work that it is to hold.
pub struct Destination {
    path: PathBuf,
    /// Written first, then renamed to `path`. A pipe or a device has none, since it must not be replaced.
    draft: Option<PathBuf>,
}

impl Destination {
    /// Checks a path, and changes nothing there.
    pub fn check(path: &Path) -> Result<Self> {
        Self::probe(path).map_err(|error| cannot_write(path, error))
    }

    fn probe(path: &Path) -> io::Result<Self> {
        let path = match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(Self { path: path.into(), draft: None }),
            // Through a link, it is the linked file that gets replaced.
            Ok(_) => File::options().append(true).open(path).and_then(|_| path.canonicalize())?,
            Err(_) => path.into(),
        };
        let mut draft = path.clone().into_os_string();
        draft.push(format!(".{}.tmp", std::process::id()));
        File::create_new(&draft)?;
        fs::remove_file(&draft)?;
        Ok(Self { path, draft: Some(draft.into()) })
    }

    /// Replaces the file in one step.
    pub fn write(&self, text: &str) -> Result<()> {
        let written = match &self.draft {
            Some(draft) => fs::write(draft, text).and_then(|()| fs::rename(draft, &self.path)).inspect_err(|_| {
                let _ = fs::remove_file(draft);
            }),
            None => fs::write(&self.path, text),
        };
        written.map_err(|error| cannot_write(&self.path, error))
    }
}

pub fn cannot_write(path: &Path, error: io::Error) -> Error {
    Error::new(format!("cannot write {}: {error}", path.display()))
}
