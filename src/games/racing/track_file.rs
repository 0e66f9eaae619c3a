//! Tracks as files.

use super::rules::LAPS;
use super::{Track, TrackDraft};
use crate::error::{Error, Result};
use crate::math::Vec2;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile<Number> {
    laps: Option<Number>,
    checkpoints: Vec<[Number; 2]>,
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let checkpoints = self.checkpoints().iter().map(|point| [point.x as usize, point.y as usize]).collect();
        TrackFile { laps: Some(self.laps()), checkpoints }.serialize(serializer)
    }
}

/// Reads and checks a track file.
pub(super) fn read(text: &str) -> Result<Track> {
    let file: TrackFile<f64> = serde_json::from_str(text).map_err(|error| {
        Error::new(format!("a track looks like {{\"laps\": 3, \"checkpoints\": [[x, y], ...]}}: {error}"))
    })?;
    let checkpoints = file.checkpoints.into_iter().map(|[x, y]| Vec2::new(x, y)).collect();
    TrackDraft { laps: file.laps.unwrap_or(LAPS as f64), checkpoints }.check()
}
