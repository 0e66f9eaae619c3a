//! Tracks as files: the one form that we write, and the many that people save.

mod json;
mod row;
mod table;
mod text;

use super::rules::LAPS;
use super::{Track, TrackDraft};
use crate::error::Result;
use crate::game::map_file;
use crate::math::Vec2;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct TrackFile {
    laps: usize,
    checkpoints: Vec<[usize; 2]>,
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let checkpoints = self.checkpoints().iter().map(|point| [point.x as usize, point.y as usize]).collect();
        TrackFile { laps: self.laps(), checkpoints }.serialize(serializer)
    }
}

/// Reads and checks a track in any form.
pub(super) fn read(file: &str) -> Result<Track> {
    let file = file.trim_start_matches('\u{feff}');
    let bare = map_file::bare(file);
    // A lone string is `refereeInput`, copied out of a replay.
    let is_json = bare.trim_start().starts_with(['{', '[']) || serde_json::from_str::<String>(&bare).is_ok();
    let draft = if is_json { json::read(&bare) } else { text::read(file) };
    draft?.check()
}

/// A track with CodinGame's number of laps.
fn draft(checkpoints: Vec<Vec2>) -> TrackDraft {
    TrackDraft { laps: LAPS as f64, checkpoints }
}

/// A key or a heading without its letter case, spaces and punctuation.
fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a key or a heading names the number of laps.
fn means_laps(name: &str) -> bool {
    matches!(plain(name).as_str(), "laps" | "lapcount" | "numlaps")
}
