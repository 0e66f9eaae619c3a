//! A line of text, split into cells.

use crate::error::{Error, Result, quote};
use crate::games::racing::rules::FIELD;
use std::fmt::Display;

/// In order of preference, with spaces after them all. Commas come last, as they may be within numbers.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
    pub separator: char,
    /// Without quotes, brackets and padding, and without empty cells at the end.
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn new(line: usize, text: &'a str) -> Self {
        let candidates = SEPARATORS.into_iter().filter(|c| split(text.trim_end(), *c).nth(1).is_some());
        let separator = candidates.min_by_key(|c| !split(text, *c).any(is_numeric)).unwrap_or(' ');
        let mut cells: Vec<&str> = split(text, separator).filter(|cell| separator != ' ' || !cell.is_empty()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Self { line, text: text.trim(), separator, cells }
    }

    pub fn is_comment(&self) -> bool {
        let is_spreadsheet_error = |cell: &&str| *cell == "#N/A" || cell.ends_with(['!', '?']) && !cell.contains(' ');
        self.text.starts_with("//")
            || self.text.starts_with('#') && !self.cells.first().is_some_and(is_spreadsheet_error)
    }

    /// The columns that look like numbers.
    pub fn numeric_columns(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|column| is_numeric(self.cells[*column])).collect()
    }

    /// Its cells, if all are numbers.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.cells.iter().map(|cell| number(cell)).collect()
    }

    /// The number in a column. `what` names it in a refusal.
    pub fn number(&self, column: usize, what: &str) -> Result<f64> {
        let cell = self.cells.get(column).copied().unwrap_or_default();
        number(cell).ok_or_else(|| match cell {
            "" => self.refuse(format_args!("{what} is missing")),
            _ => self.refuse(format_args!("{what} is {}; write plain digits, as in 12460", quote(cell))),
        })
    }

    /// An error that names and shows this line.
    pub fn refuse(&self, cause: impl Display) -> Error {
        Error::new(format!("line {}, {}: {cause}", self.line, quote(self.text)))
    }
}

/// Splits at separators that are not within quotes, and unwraps each cell.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let cells = text.split(move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && (c == separator || separator == ' ' && c.is_whitespace())
    });
    cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || "\"'()[]".contains(c)))
}

/// Whether a cell is a number, or at least made only of digits and marks.
fn is_numeric(cell: &str) -> bool {
    number(cell).is_some() || cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// A number with a decimal point or comma. Nothing for "5.000" or "5,000", which may be five or five thousand.
pub fn number(cell: &str) -> Option<f64> {
    let value = cell.replace(',', ".").parse::<f64>().ok().filter(|value| value.is_finite())?;
    let has_three_decimals = cell.split_once(['.', ',']).is_some_and(|(_, decimals)| decimals.len() == 3);
    let may_be_thousands = has_three_decimals && (1.0..=FIELD.x / 1000.0).contains(&value);
    (!may_be_thousands).then_some(value)
}
