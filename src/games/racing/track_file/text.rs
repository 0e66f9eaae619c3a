//! A track as lines of text: CodinGame's `map=` line and opening input, or a table.

use super::row::{Row, number};
use super::{draft, means_laps, plain, table};
use crate::error::{Error, Result};
use crate::games::racing::TrackDraft;
use crate::games::racing::rules::MAX_CHECKPOINTS;
use crate::math::Vec2;

/// Far more than a track takes. They keep a large file of something else from being taken apart.
const MAX_ROWS: usize = 1000;
const MAX_LINE_BYTES: usize = 10_000;

pub fn read(file: &str) -> Result<TrackDraft> {
    // An embed has no use for tables and lists, which would be kilobytes of its download.
    if !cfg!(feature = "extras") {
        return Err(Error::new(r#"give it as JSON, such as {"laps": 3, "checkpoints": [[x, y], ...]}"#));
    }
    let (lap_rows, rows): (Vec<Row>, Vec<Row>) = rows(file)?.into_iter().partition(|row| laps(row).is_some());
    let stated_laps = at_most_one(lap_rows.iter(), "the laps are given twice")?;
    let is_map_line = |row: &&Row| map_value(row).is_some();
    let numeric: Vec<&Row> = rows.iter().filter(|row| !row.is_comment() && !row.numeric_columns().is_empty()).collect();
    let has_bare_points = numeric.iter().any(|row| row.cells.len() == 2) && !rows.iter().any(table::is_header);
    let mut track = match (at_most_one(rows.iter().filter(is_map_line), "this is a second map")?, &numeric[..]) {
        (Some(row), _) => flat_list(row, map_value(row).unwrap_or_default())?,
        (None, [first, second, rest @ ..]) if lone_number(first).is_some() && has_bare_points => {
            opening(first, second, rest)?
        }
        (None, [row]) if !row.text.contains(char::is_alphabetic) => flat_list(row, row.text)?,
        _ if lines(file).filter(|line| !is_blank(line)).nth(MAX_ROWS).is_some() => {
            return Err(Error::new(format!(
                "over {MAX_ROWS} lines, but a track has at most {MAX_CHECKPOINTS} checkpoints"
            )));
        }
        _ => table::read(&rows)?,
    };
    track.laps = stated_laps.and_then(laps).unwrap_or(track.laps);
    Ok(track)
}

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().flat_map(|line| line.split('\r'))
}

/// Empty, or only separators and ruling.
fn is_blank(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

fn rows(file: &str) -> Result<Vec<Row<'_>>> {
    let filled = (1..).zip(lines(file)).filter(|(_, text)| !is_blank(text)).take(MAX_ROWS);
    let row = |(line, text): (usize, _)| match str::len(text) {
        0..=MAX_LINE_BYTES => Ok(Row::new(line, text)),
        _ => Err(Error::new(format!("line {line} is too long for a track: the limit is {MAX_LINE_BYTES} bytes"))),
    };
    filled.map(row).collect()
}

fn at_most_one<'a>(mut rows: impl Iterator<Item = &'a Row<'a>>, cause: &str) -> Result<Option<&'a Row<'a>>> {
    let first = rows.next();
    rows.next().map_or(Ok(first), |second| Err(second.refuse(format_args!("{cause}; keep one"))))
}

/// The number on a line such as `laps=5`, `Laps,5` or `# 5 laps`.
fn laps(row: &Row) -> Option<f64> {
    let words = row.text.split(|c: char| c.is_whitespace() || "=:,;\"#".contains(c));
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [name, value] | [value, name] if means_laps(name) => number(value),
        _ => None,
    }
}

fn map_value<'a>(row: &Row<'a>) -> Option<&'a str> {
    let (key, value) = row.text.split_once('=')?;
    (!row.is_comment() && plain(key) == "map").then_some(value)
}

fn lone_number(row: &Row) -> Option<f64> {
    row.numbers().filter(|numbers| numbers.len() == 1).map(|numbers| numbers[0])
}

/// `x y x y ...`, with any separators and brackets.
fn flat_list(row: &Row, list: &str) -> Result<TrackDraft> {
    let words = list.split(|c: char| c.is_whitespace() || ",;()[]\"".contains(c)).filter(|word| !word.is_empty());
    let list = Row { cells: words.collect(), ..*row };
    if !list.cells.len().is_multiple_of(2) {
        return Err(row.refuse(format_args!("{} values do not make pairs of x and y", list.cells.len())));
    }
    let point = |x: usize| Ok(Vec2::new(list.number(x, "x")?, list.number(x + 1, "y")?));
    (0..list.cells.len()).step_by(2).map(point).collect::<Result<_>>().map(draft)
}

/// The laps, the number of checkpoints and a line for each. Turns may follow, and are not read.
fn opening(laps: &Row, count: &Row, rest: &[&Row]) -> Result<TrackDraft> {
    let Some(expected) = lone_number(count) else {
        return Err(laps.refuse("a lone number may be the laps or a count; write it as laps=N, or remove it"));
    };
    let points: Vec<&&Row> = rest.iter().take_while(|row| row.cells.len() == 2).collect();
    if points.len() as f64 != expected {
        return Err(count.refuse(format_args!("this counts the checkpoints, but {} lines of x y follow", points.len())));
    }
    let checkpoints = points.iter().map(|row| Ok(Vec2::new(row.number(0, "x")?, row.number(1, "y")?)));
    Ok(TrackDraft { laps: laps.number(0, "laps")?, checkpoints: checkpoints.collect::<Result<_>>()? })
}
