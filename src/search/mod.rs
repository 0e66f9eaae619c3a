//! Searches, and what they may spend. They know no game: they propose plans and ask for the scores of a batch.

mod budget;
mod gene;
pub mod genetic;
mod sample;

pub use budget::{Allowance, Budget};
pub use gene::{Gene, Genes};
pub use sample::Sample;
