//! One bot against another: its score with an interval, and a test that stops as soon as it can tell.

use super::{ELO_A_LOGIT, Z_95, expected_score};
use crate::error::{Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A bot's results against one opponent, heat by heat. With two seats this is the pentanomial model.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duel {
    heats: f64,
    sum: f64,
    sum_of_squares: f64,
}

/// A score and an Elo difference, each with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Estimate {
    /// The share of the points, a draw counting half. It is a half before any game.
    pub score: f64,
    /// The interval of the score.
    pub score_range: [f64; 2],
    /// The difference in strength. Nothing stands for infinity, as after only wins.
    pub elo: Option<f64>,
    /// The interval of the difference. Nothing stands for no bound.
    pub elo_range: [Option<f64>; 2],
}

impl Duel {
    /// Takes in the mean score of one heat, from 0 to 1.
    pub fn add(&mut self, score: f64) {
        self.heats += 1.0;
        self.sum += score;
        self.sum_of_squares += score * score;
    }

    /// The count, mean and variance, with one heat lost and one won thrown in as Agresti and Coull advise. Without
    /// those, all wins or all draws would have no variance and look certain.
    fn moments(mut self) -> (f64, f64, f64) {
        self.add(0.0);
        self.add(1.0);
        let mean = self.sum / self.heats;
        (self.heats, mean, self.sum_of_squares / self.heats - mean * mean)
    }

    /// What the results say.
    pub fn estimate(self) -> Estimate {
        let (heats, mean, variance) = self.moments();
        let (score, margin) =
            (if self.heats > 0.0 { self.sum / self.heats } else { 0.5 }, Z_95 * (variance / heats).sqrt());
        let score_range = [(mean - margin).clamp(0.0, score), (mean + margin).clamp(score, 1.0)];
        let elo = |score: f64| Some(ELO_A_LOGIT * libm::log(score / (1.0 - score))).filter(|elo| elo.is_finite());
        Estimate { score, score_range, elo: elo(score), elo_range: score_range.map(elo) }
    }
}

impl Estimate {
    /// Whether the whole interval is above even.
    pub fn is_stronger(&self) -> bool {
        self.score_range[0] > 0.5
    }

    /// Whether the whole interval is below even.
    pub fn is_weaker(&self) -> bool {
        self.score_range[1] < 0.5
    }
}

impl fmt::Display for Estimate {
    /// "62.0% (55.1% to 68.6%), +85 Elo (+36 to +136)".
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let scores = [self.score, self.score_range[0], self.score_range[1]];
        let elos = [self.elo, self.elo_range[0], self.elo_range[1]];
        let [score, low, high] = scores.map(|score| format!("{:.1}%", score * 100.0));
        let [elo, least, most] = [0, 1, 2].map(|index| match elos[index] {
            Some(elo) => format!("{:+}", elo.round() as i64),
            None => if scores[index] > 0.5 { "+∞" } else { "-∞" }.into(),
        });
        write!(formatter, "{score} ({low} to {high}), {elo} Elo ({least} to {most})")
    }
}

/// A sequential probability ratio test of "no better than `elo0`" against "at least `elo1` better".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sprt {
    /// The Elo difference that is to count as no gain.
    pub elo0: f64,
    /// The Elo difference that is to count as a gain.
    pub elo1: f64,
    /// The chance of seeing a gain at `elo0`, and that of missing one at `elo1`.
    pub error_rate: f64,
}

impl Default for Sprt {
    fn default() -> Self {
        Self { elo0: 0.0, elo1: 20.0, error_rate: 0.05 }
    }
}

impl Sprt {
    /// Refuses a test that could never end.
    pub fn check(&self) -> Result<()> {
        let Self { elo0, elo1, error_rate } = *self;
        if !(-2000.0 <= elo0 && elo0 < elo1 && elo1 <= 2000.0) {
            return Err(Error::new(format!(
                "the test needs two rising Elo bounds from -2000 to 2000, not {elo0} and {elo1}"
            )));
        }
        if !(error_rate > 0.0 && error_rate < 0.5) {
            return Err(Error::new(format!("the test's error rate must be above 0 and below 0.5, not {error_rate}")));
        }
        Ok(())
    }

    /// The log-likelihood ratio, by the normal approximation, as a share of its bound: the test ends in a gain at 1,
    /// and in none at -1.
    pub fn progress(&self, duel: Duel) -> f64 {
        let ((_, mean, variance), [score0, score1]) = (duel.moments(), [self.elo0, self.elo1].map(expected_score));
        let ratio = duel.heats * (score1 - score0) * (2.0 * mean - score0 - score1) / (2.0 * variance);
        ratio / libm::log((1.0 - self.error_rate) / self.error_rate)
    }
}
