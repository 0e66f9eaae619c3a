//! The Bradley-Terry fit: the strengths that best explain all the games, whatever their order.

use super::matrix::{Matrix, dot};
use super::{ELO_A_LOGIT, Z_95, expected_score, score_against};
use serde::Serialize;
use std::collections::BTreeMap;

/// A bot's strength on the Elo scale, on which the bots of a fit average 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating {
    /// The strength.
    pub elo: f64,
    /// How far its 95% interval reaches each way.
    pub elo_error: f64,
}

/// Two bots' meetings in one heat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    bots: [usize; 2],
    games: usize,
    /// The first bot's, at 2 for a win.
    half_points: usize,
}

impl Meeting {
    /// The first bot's points beyond those expected, and the variance of its points.
    fn surprise(&self, logits: &[f64]) -> (f64, f64) {
        let (expected, games) =
            (expected_score((logits[self.bots[0]] - logits[self.bots[1]]) * ELO_A_LOGIT), self.games as f64);
        (self.half_points as f64 / 2.0 - games * expected, games * expected * (1.0 - expected))
    }
}

/// How many heats ended in each way. It grows with the number of bots, not of games.
#[derive(Clone, Debug, Default)]
pub struct Evidence(BTreeMap<Vec<Meeting>, usize>);

impl Evidence {
    /// Takes in a heat: its bots, and for each of its games their ranks. A game of many seats counts for each two.
    pub fn add(&mut self, bots: &[usize], games: &[Vec<usize>]) {
        let mut meetings = Vec::new();
        for (a, b) in
            (0..bots.len()).flat_map(|a| (0..bots.len()).map(move |b| (a, b))).filter(|(a, b)| bots[*a] < bots[*b])
        {
            let points: f64 = games.iter().map(|ranks| score_against(ranks[a], ranks[b])).sum();
            meetings.push(Meeting {
                bots: [bots[a], bots[b]],
                games: games.len(),
                half_points: (2.0 * points) as usize,
            });
        }
        *self.0.entry(meetings).or_default() += 1;
    }

    /// The rating of each of so many bots.
    ///
    /// Each bot also has one drawn game against an average one, which keeps all wins, or no games, finite. Intervals
    /// come from how much whole heats scatter round the fit (the sandwich estimator), so they allow for maps that favour
    /// a seat, and for draws.
    pub fn fit(&self, bots: usize) -> Vec<Rating> {
        const MOST_STEPS: usize = 100;
        let mut logits = vec![0.0; bots];
        for _ in 0..MOST_STEPS {
            let (gradient, information) = self.slope(&logits);
            let step = information.inverse().times(&gradient);
            // Newton's method overshoots from afar, so no strength moves by more than 1 at a time.
            let longest = step.iter().fold(0.0, |longest, step| step.abs().max(longest));
            logits.iter_mut().zip(step).for_each(|(logit, step)| *logit += step / longest.max(1.0));
            if longest < 1e-9 {
                break;
            }
        }
        let (sensitivity, scatter) = (self.slope(&logits).1.inverse(), self.scatter(&logits));
        let rate = |bot: usize| {
            let against_mean: Vec<f64> = (0..bots).map(|other| f64::from(other == bot) - 1.0 / bots as f64).collect();
            let weights = sensitivity.times(&against_mean);
            let variance = dot(&weights, &scatter.times(&weights));
            Rating { elo: dot(&against_mean, &logits) * ELO_A_LOGIT, elo_error: Z_95 * variance.sqrt() * ELO_A_LOGIT }
        };
        (0..bots).map(rate).collect()
    }

    /// The gradient of the log-likelihood, and its curvature.
    fn slope(&self, logits: &[f64]) -> (Vec<f64>, Matrix) {
        let against_average: Vec<f64> = logits.iter().map(|logit| expected_score(logit * ELO_A_LOGIT)).collect();
        let mut gradient: Vec<f64> = against_average.iter().map(|expected| 0.5 - expected).collect();
        let mut information = Matrix::diagonal(logits.len(), |bot| against_average[bot] * (1.0 - against_average[bot]));
        for (meeting, heats) in
            self.0.iter().flat_map(|(meetings, heats)| meetings.iter().map(|meeting| (meeting, *heats as f64)))
        {
            let ([a, b], (surprise, variance)) = (meeting.bots, meeting.surprise(logits));
            for (bot, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                gradient[bot] += sign * heats * surprise;
                information.0[bot][bot] += heats * variance;
                information.0[bot][other] -= heats * variance;
            }
        }
        (gradient, information)
    }

    /// The covariance of the gradient, as the heats show it.
    fn scatter(&self, logits: &[f64]) -> Matrix {
        // As if each bot had had one more heat go against expectation, so that a record without surprises is not certain.
        let mut scatter = Matrix::diagonal(logits.len(), |_| 1.0);
        for (meetings, heats) in &self.0 {
            let shares = meetings.iter().map(|meeting| (meeting.bots, meeting.surprise(logits).0));
            let shares: Vec<(usize, f64)> =
                shares.flat_map(|([a, b], surprise)| [(a, surprise), (b, -surprise)]).collect();
            for (a, first) in &shares {
                shares.iter().for_each(|(b, second)| scatter.0[*a][*b] += *heats as f64 * first * second);
            }
        }
        scatter
    }
}
