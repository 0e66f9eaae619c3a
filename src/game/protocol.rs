//! What passes between a referee and a bot.

use crate::error::{Error, Result, quote};
use crate::params::Params;
use std::fmt::Display;
use std::io::BufRead;
use std::str::FromStr;

/// A game's text protocol, typed. `Display` writes each message, and every line of it ends in a newline.
///
/// The types hold just what the text carries, so a bot plays the same game in-process and over pipes.
pub trait Protocol: 'static {
    /// The variant of the rules, which bots know in advance.
    type Options: Params + Clone;
    /// What a seat reads once, before its first turn.
    type Opening: Display;
    /// What a seat reads each turn.
    type Observation: Display + Clone;
    /// What a seat writes each turn.
    type Answer: Display;

    /// Reads the opening.
    fn read_opening(options: &Self::Options, input: &mut Input) -> Result<Self::Opening>;

    /// Reads one turn's observation.
    fn read_observation(
        options: &Self::Options,
        opening: &Self::Opening,
        input: &mut Input,
    ) -> Result<Self::Observation>;

    /// Reads an answer that has no fault.
    fn read_answer(options: &Self::Options, text: &str) -> Result<Self::Answer>;
}

/// Protocol input, a line at a time.
pub struct Input<'a> {
    reader: &'a mut dyn BufRead,
    line: String,
}

impl<'a> Input<'a> {
    /// Reads from a pipe, a file or bytes.
    pub fn new(reader: &'a mut dyn BufRead) -> Self {
        Self { reader, line: String::new() }
    }

    /// Waits for more input, and says whether there will be none.
    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.reader.fill_buf().map_err(Error::new)?.is_empty())
    }

    /// Reads a line of numbers, one for each of `names`.
    pub fn numbers<T: FromStr, const N: usize>(&mut self, names: [&str; N]) -> Result<[T; N]> {
        self.line(&names.join(" "), |line| {
            line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
        })
    }

    /// Reads a line of any form. `form` describes it, for when `read` makes nothing of it.
    pub fn line<T>(&mut self, form: &str, read: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        self.line.clear();
        let ended = self.reader.read_line(&mut self.line).map_err(Error::new)? == 0;
        read(&self.line).ok_or_else(|| {
            let found = if ended { "the end of the input".into() } else { quote(self.line.trim_end()) };
            Error::new(format!("expected the line \"{form}\", not {found}"))
        })
    }
}
