//! Searches, and what they may spend. They know no game: they propose plans and ask for the scores of a batch.

pub mod annealing;
mod budget;
mod choice;
pub mod forest;
mod gene;
pub mod genetic;
pub mod minimax;
mod sample;
mod step;

pub use budget::{Allowance, Budget};
pub use choice::{MOVES, Mover};
pub use gene::{Gene, Genes};
pub use sample::Sample;
pub use step::{Method, Step};
