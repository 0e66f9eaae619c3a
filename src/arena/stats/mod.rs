//! Ratings and significance.
//!
//! Games on one map are not independent: a map may favour a seat or a bot. So the unit of evidence is a *heat*, which
//! is one map played from every seat. Logarithms come from `libm`, since ratings decide pairings and must not differ
//! between targets.

mod duel;
mod fit;
mod matrix;

pub use duel::{Duel, Estimate, Sprt};
pub use fit::{Evidence, Rating};

/// A 95% interval reaches this many standard errors each way.
const Z_95: f64 = 1.959_964;
/// Elo points for each unit of log odds.
const ELO_A_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// The mean score, from 0 to 1, of a bot that is so many Elo points stronger than its opponent.
pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-elo / ELO_A_LOGIT))
}

/// The score of one rank against another: 1 for a win and a half for a draw.
pub fn score_against(rank: usize, other: usize) -> f64 {
    f64::from(other.cmp(&rank) as i8 + 1) / 2.0
}
