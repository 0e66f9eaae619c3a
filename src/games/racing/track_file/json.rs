//! A track in JSON: our own file, a bare list of points, or a replay of ours or of CodinGame's.

use super::row::number;
use super::{draft, means_laps, plain, text};
use crate::error::{Error, Result, quote};
use crate::game::Game;
use crate::game::map_file::{check_origin, parse};
use crate::games::racing::{Racing, TrackDraft, codingame};
use crate::math::Vec2;
use serde_json::Value;

const EXAMPLE: &str = r#"a track looks like {"laps": 3, "checkpoints": [[x, y], ...]}"#;
/// Keys that lead to the checkpoints, in order of preference.
const HOLDERS: [&str; 7] = ["checkpoints", "points", "map", "track", "setup", "gameresult", "success"];

pub fn read(file: &str) -> Result<TrackDraft> {
    track(&parse(file, EXAMPLE)?)
}

fn track(value: &Value) -> Result<TrackDraft> {
    match value {
        Value::Array(points) => points.iter().enumerate().map(point).collect::<Result<_>>().map(draft),
        Value::String(lines) => text::read(lines),
        _ => {
            check_origin(value, Racing::ID)?;
            let mut track = inner_track(value)?;
            track.laps = laps(value)?.unwrap_or(track.laps);
            Ok(track)
        }
    }
}

fn inner_track(object: &Value) -> Result<TrackDraft> {
    if let Some(input) = object["refereeInput"].as_str().filter(|input| input.contains("map=")) {
        return text::read(input).map_err(|error| error.within("refereeInput"));
    }
    // A CodinGame replay that has only a seed there still draws the checkpoints in its first frame.
    if let Some(checkpoints) = object["frames"][0]["view"].as_str().and_then(codingame::checkpoint_line) {
        return text::read(checkpoints).map_err(|error| error.within("the first frame"));
    }
    let mut refusal = None;
    for holder in HOLDERS {
        // "track" and "map" may be mere titles, so a later key still gets its turn.
        match field(object, |key| plain(key) == holder)? {
            Some(Value::String(lines)) => match text::read(lines) {
                Err(error) => refusal = refusal.or(Some(error.within(holder))),
                found => return found,
            },
            Some(inner) => return track(inner),
            None => {}
        }
    }
    Err(refusal.unwrap_or_else(|| Error::new(format!("found no \"checkpoints\"; {EXAMPLE}, or is a racing replay"))))
}

fn laps(object: &Value) -> Result<Option<f64>> {
    // In a replay's setup, the option overrides the map.
    let option = field(&object["options"], means_laps)?.and_then(scalar);
    if let Some(laps) = field(object, means_laps)? {
        let refusal = || Error::new(format!("laps must be a number, not {}", quote(&laps.to_string())));
        return scalar(laps).map(Some).ok_or_else(refusal);
    }
    let mut entries = object.as_object().into_iter().flatten();
    match entries.find(|(key, value)| plain(key).contains("lap") && scalar(value).is_some()) {
        Some((key, _)) => Err(Error::new(format!("is {} the number of laps? Give that as \"laps\"", quote(key)))),
        None => Ok(option),
    }
}

fn point((index, value): (usize, &Value)) -> Result<Vec2> {
    let coordinates = match value.as_array().map(Vec::as_slice) {
        Some([x, y]) => Some((x, y)),
        _ => field(value, |key| plain(key) == "x")?.zip(field(value, |key| plain(key) == "y")?),
    };
    coordinates.and_then(|(x, y)| Some(Vec2::new(scalar(x)?, scalar(y)?))).ok_or_else(|| {
        let found = quote(&value.to_string());
        Error::new(format!("checkpoint {index} must be two numbers, as [x, y] or {{\"x\": x, \"y\": y}}, not {found}"))
    })
}

/// A number, in quotes or not.
fn scalar(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| number(value.as_str()?.trim()))
}

/// The value of the one key that matches, unless it is null.
fn field(object: &Value, matches: impl Fn(&str) -> bool) -> Result<Option<&Value>> {
    let mut found = object.as_object().into_iter().flatten().filter(|(key, value)| matches(key) && !value.is_null());
    match (found.next(), found.next()) {
        (Some((a, _)), Some((b, _))) => {
            Err(Error::new(format!("both {} and {} are given; keep one", quote(a), quote(b))))
        }
        (only, _) => Ok(only.map(|(_, value)| value)),
    }
}
