//! What a program writes to its error stream in one turn.

const MAX_BYTES: usize = 4096;
const GAP: &str = "\n[...]\n";
/// What is kept from each end of a longer log. The end is where a crash explains itself.
const END_BYTES: usize = (MAX_BYTES - GAP.len()) / 2;

/// A log that stays small however much is added.
#[derive(Default)]
pub struct Log(Vec<u8>);

impl Log {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        if self.0.len() > 2 * MAX_BYTES {
            self.0.drain(MAX_BYTES..self.0.len() - MAX_BYTES);
        }
    }

    /// Adds a line of our own.
    pub fn add_line(&mut self, line: &str) {
        let separator = if self.0.last().is_some_and(|last| *last != b'\n') { "\n" } else { "" };
        self.add(format!("{separator}{line}\n").as_bytes());
    }

    /// The whole log, or its two ends.
    pub fn into_text(self) -> String {
        let mut text = String::from_utf8_lossy(&self.0).into_owned();
        if text.len() > MAX_BYTES {
            let from = (0..=END_BYTES).rfind(|index| text.is_char_boundary(*index)).unwrap_or(0);
            let to = (text.len() - END_BYTES..).find(|index| text.is_char_boundary(*index)).unwrap_or(text.len());
            text = [&text[..from], GAP, &text[to..]].concat();
        }
        text
    }
}
