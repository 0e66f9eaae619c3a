//! A track as a table with a checkpoint in each row.

use super::row::{Row, number};
use super::{draft, means_laps, plain};
use crate::error::{Error, Result};
use crate::games::racing::TrackDraft;
use crate::math::Vec2;

const ADD_HEADER: &str = "add a header line that names the x and y columns";
const INDEX_HEADINGS: [&str; 10] = ["", "index", "idx", "i", "id", "n", "no", "order", "checkpoint", "cp"];

/// Where each value is in a row.
struct Columns {
    x: usize,
    y: usize,
    index: Option<usize>,
    laps: Option<usize>,
}

pub fn read(rows: &[Row]) -> Result<TrackDraft> {
    let has_point = |row: &&Row| !row.is_comment() && row.numeric_columns().len() >= 2;
    let model = rows.iter().filter(has_point).min_by_key(|row| row.numbers().is_none()).ok_or_else(|| {
        Error::new("found no checkpoints; give UTF-8 text with x and y on each line, JSON, a map= line or a replay")
    })?;
    let header = rows.iter().rfind(|row| row.line < model.line && is_header(row));
    let is_preamble = |row: &&Row| header.map_or_else(|| is_title(row, model), |header| row.line <= header.line);
    if let Some(stray) = rows.iter().take_while(is_preamble).find(|row| !row.is_comment() && row.numbers().is_some()) {
        return Err(stray.refuse("these numbers stand above the header; move them below it, or remove them"));
    }
    let body: Vec<&Row> = rows.iter().filter(|row| !row.is_comment()).skip_while(is_preamble).collect();
    if let Some(summary) = body.iter().find(|row| is_summary(row)) {
        return Err(summary.refuse("this looks like a summary, not a checkpoint; remove or rename it"));
    }
    let columns = header.map_or_else(|| infer_columns(&body, model), |header| named_columns(&body, header, model))?;
    let point = |row: &&Row| Ok(Vec2::new(row.number(columns.x, "x")?, row.number(columns.y, "y")?));
    let mut track = draft(body.iter().map(point).collect::<Result<_>>()?);
    if let Some(index) = columns.index {
        check_order(&body, index)?;
    }
    if let Some(column) = columns.laps {
        track.laps = laps(&body, column)?.unwrap_or(track.laps);
    }
    Ok(track)
}

/// Whether a row names the x and y columns.
pub fn is_header(row: &Row) -> bool {
    axes(&row.cells).is_some()
}

fn is_summary(row: &Row) -> bool {
    row.cells.iter().any(|cell| matches!(plain(cell).as_str(), "total" | "sum" | "average" | "mean"))
}

/// Whether a row above the first checkpoint is safe to skip, and not a checkpoint with a slip in it.
fn is_title(row: &Row, model: &Row) -> bool {
    let numeric = row.numeric_columns();
    let is_laid_out_alike = row.cells.len() == model.cells.len() || numeric.first() == Some(&0);
    let may_be_point = !numeric.is_empty() && row.separator == model.separator && is_laid_out_alike;
    row.is_comment() || row.numbers().is_none() && !may_be_point
}

/// The columns headed x and y, also as in "checkpoint_x", "posX" or "X (units)". There must be one of each.
fn axes(headings: &[&str]) -> Option<[usize; 2]> {
    let names = |heading: &str, axis: &str| {
        let is_prefixed = |prefix: &str| matches!(prefix, "checkpoint" | "cp" | "pos" | "position");
        let mut words = heading.split(|c: char| !c.is_alphanumeric());
        words.any(|word| word.eq_ignore_ascii_case(axis)) || plain(heading).strip_suffix(axis).is_some_and(is_prefixed)
    };
    let [x, y] = ["x", "y"].map(|axis| {
        let mut columns = (0..headings.len()).filter(|column| names(headings[*column], axis));
        columns.next().filter(|_| columns.next().is_none())
    });
    x.zip(y).filter(|(x, y)| x != y).map(Into::into)
}

fn named_columns(body: &[&Row], header: &Row, model: &Row) -> Result<Columns> {
    // In "# x y" the mark is either a comment's or the heading of an index.
    let has_mark = header.separator == ' ' && header.is_comment() && header.cells.len() > model.cells.len();
    let headings = &header.cells[usize::from(has_mark)..];
    if let Some(row) = body.iter().find(|row| row.cells.len() > headings.len()) {
        let (found, line) = (row.cells.len(), header.line);
        return Err(row.refuse(format_args!("{found} values, but the header on line {line} has {}", headings.len())));
    }
    let [x, y] = axes(headings).ok_or_else(|| header.refuse("cannot tell which columns are x and y"))?;
    let index = headings.iter().position(|heading| INDEX_HEADINGS.contains(&plain(heading).as_str()));
    Ok(Columns { x, y, index, laps: headings.iter().position(|heading| means_laps(heading)) })
}

/// With no header, rows have x and y as their only numbers, or after an index that counts from 0 or 1.
fn infer_columns(body: &[&Row], model: &Row) -> Result<Columns> {
    let numeric = model.numeric_columns();
    if let Some(row) = body.iter().find(|row| row.numeric_columns() != numeric) {
        let cause = format!("expected numbers in the same columns as on line {}", model.line);
        return Err(row.refuse(format_args!("{cause}; if this is not a checkpoint, start the line with #")));
    }
    let counts_from = |first: u32, column: usize| {
        (first..).zip(body).all(|(expected, row)| number(row.cells[column]) == Some(expected.into()))
    };
    match numeric[..] {
        [x, y] => Ok(Columns { x, y, index: None, laps: None }),
        [index, x, y] if counts_from(0, index) || counts_from(1, index) => {
            Ok(Columns { x, y, index: None, laps: None })
        }
        _ => Err(model.refuse(format_args!("cannot tell which of {} numbers to use; {ADD_HEADER}", numeric.len()))),
    }
}

/// A table sorted by another column has two orders, and only its author knows which is the race's.
fn check_order(body: &[&Row], column: usize) -> Result<()> {
    let numbered = body.iter().filter_map(|row| Some((row, number(row.cells.get(column)?)?)));
    match numbered.collect::<Vec<_>>().windows(2).find(|pair| pair[1].1 <= pair[0].1) {
        Some(pair) => Err(pair[1].0.refuse("the index is out of order; sort the rows by it, or remove its column")),
        None => Ok(()),
    }
}

fn laps(body: &[&Row], column: usize) -> Result<Option<f64>> {
    let mut laps = None;
    for row in body.iter().filter(|row| row.cells.get(column).is_some_and(|cell| !cell.is_empty())) {
        let stated = row.number(column, "laps")?;
        if *laps.get_or_insert(stated) != stated {
            return Err(row.refuse("the laps differ from the rows above; give one number"));
        }
    }
    Ok(laps)
}
