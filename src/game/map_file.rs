//! Maps in JSON, as people save them.

use crate::error::{Error, Result, quote};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The newest version of our map and replay formats.
const VERSION: u64 = 1;

/// Reads a game's map file, or the map in one of its replays. `example` says what a map looks like.
pub fn read<Draft: DeserializeOwned>(text: &str, game: &str, example: &str) -> Result<Draft> {
    let mut file = tidy(parse(&bare(text), example)?)?;
    check_origin(&file, game)?;
    if let Some(map) = file.pointer_mut("/setup/map") {
        file = map.take();
    }
    let Value::Object(mut fields) = file else { return Err(Error::new(format!("found no JSON object; {example}"))) };
    fields.retain(|key, _| key != "format" && key != "version");
    Draft::deserialize(fields).map_err(|error| {
        let cause = error.to_string().replace("expected f64", "expected a number");
        Error::new(format!("{}; {example}", cause.replace("expected usize", "expected a whole number")))
    })
}

/// A file without its byte order mark, comments and code fences. Their lines stay, so that messages count rightly.
pub fn bare(file: &str) -> String {
    let is_wrapping = |line: &str| ["//", "#", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines = file.trim_start_matches('\u{feff}').split_inclusive('\n');
    lines.map(|line| if is_wrapping(line) { "\n" } else { line }).collect()
}

/// Reads JSON, or says where it is wrong.
pub fn parse(text: &str, example: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|error| {
        let state = if error.is_eof() { "cut short" } else { "damaged" };
        Error::new(format!("the JSON is {state}: {error}; {example}"))
    })
}

/// Refuses files of ours that come from a later version or from another game.
pub fn check_origin(object: &Value, game: &str) -> Result<()> {
    if !object["format"].as_str().is_some_and(|format| format.starts_with("pitlane-")) {
        return Ok(());
    }
    if let Some(version) = object["version"].as_u64().filter(|version| *version > VERSION) {
        let cause = format!("the file has format version {version}, and this Pitlane reads up to {VERSION}");
        return Err(Error::new(format!("{cause}; open it with a newer one")));
    }
    match object["setup"]["game"].as_str() {
        Some(other) if other != game => Err(Error::new(format!("a replay of {} has no map for {game}", quote(other)))),
        _ => Ok(()),
    }
}

/// The same with every key in lower case, and every number bare and as plain as it can be: `"2.0"` is `2`.
fn tidy(value: Value) -> Result<Value> {
    Ok(match value {
        Value::Array(items) => items.into_iter().map(tidy).collect::<Result<_>>()?,
        Value::Object(fields) => {
            let mut lowered = Map::new();
            for (key, value) in fields {
                if lowered.insert(key.trim().to_lowercase(), tidy(value)?).is_some() {
                    return Err(Error::new(format!("{} is given twice; keep one", quote(&key))));
                }
            }
            lowered.into()
        }
        scalar => {
            let number = scalar.as_f64().or_else(|| scalar.as_str()?.trim().parse().ok());
            match number.filter(|number| number.is_finite()) {
                Some(number) if number.to_bits() == f64::from(number as u32).to_bits() => (number as u32).into(),
                Some(number) => number.into(),
                None => scalar,
            }
        }
    })
}
