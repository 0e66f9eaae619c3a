//! The one error type: a message for the person who gave the input.

use std::fmt;

/// Why some input was refused. The message names the cause and says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

/// A value, or the reason why its input was refused.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Wraps a message.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// Says where the fault lies, as in "seat 2: ...".
    pub fn within(self, place: impl fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }

    /// Refuses a name that is not among the known ones, and lists those.
    pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let allowed = if known.is_empty() { "there are none".into() } else { format!("use {}", list(&known)) };
        Self(format!("unknown {what} {}; {allowed}", quote(name)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Someone's text as it appears in a message: in quotes, cut short, with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// "a, b or c".
pub(crate) fn list(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}
