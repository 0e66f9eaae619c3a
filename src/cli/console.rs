//! Writing to the terminal, or to a pipe that may close at any time.

use super::program;
use crate::error::{Error, Result};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// Standard output. When its reader has left, as `head` does, the command ends quietly.
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).inspect_err(exit_if_unread)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().inspect_err(exit_if_unread)
    }
}

fn exit_if_unread(error: &io::Error) {
    if error.kind() == ErrorKind::BrokenPipe {
        program::stop_all_and_exit(0);
    }
}

/// Writes a line of the command's result.
pub fn print(text: impl Display) -> Result<()> {
    writeln!(Output, "{text}").map_err(|error| Error::new(error).within("cannot write the output"))
}

/// Writes a line to standard error, if anyone is listening.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Someone's text with its control characters spelled out, so that it cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() && c != '\t' { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// Someone's text as one word of a command that is to be pasted into a shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:=,+@".contains(c));
    let text = printable(text);
    shlex::try_quote(&text).ok().filter(|_| !is_plain).map_or_else(|| text.clone(), Into::into)
}

/// Indented rows in aligned columns.
pub fn table<Row: AsRef<[String]>>(rows: impl IntoIterator<Item = Row>) -> String {
    let rows: Vec<Row> = rows.into_iter().collect();
    let width = |column: usize| rows.iter().map(|row| row.as_ref()[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, |row| row.as_ref().len())).map(width).collect();
    let line = |row: &Row| {
        let cells: String = row.as_ref().iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}")).collect();
        cells.trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
