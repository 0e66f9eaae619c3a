//! Scoring a plan against several predictions of the opponent.

use crate::games::racing::bots::planning::Judge;
use crate::math::lanes::{BATCH, Row};
use crate::search::Gene;
use crate::search::genetic::Problem;

/// The predictions that a team's plans must face. A plan that faces only one learns to slip past it by a hair.
pub(super) struct Gauntlet {
    /// One for each prediction, the likeliest first.
    pub judges: Vec<Judge>,
    /// The weight of a plan's worst score. The rest goes to its mean.
    pub caution: f32,
}

impl Problem for Gauntlet {
    fn genes(&self) -> usize {
        self.judges[0].genes()
    }

    fn action_chances(&self) -> [f64; Gene::ACTIONS] {
        self.judges[0].action_chances()
    }

    fn trials(&self) -> usize {
        self.judges.len()
    }

    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>) {
        let (mut sums, mut worst) = ([0.0; BATCH], [f32::MAX; BATCH]);
        for judge in &self.judges {
            judge.score(plans, scores);
            for (slot, score) in scores.0.into_iter().enumerate() {
                sums[slot] += score;
                worst[slot] = if score < worst[slot] { score } else { worst[slot] };
            }
        }
        let trust = (1.0 - self.caution) / self.judges.len() as f32;
        scores.0 = std::array::from_fn(|slot| sums[slot] * trust + worst[slot] * self.caution);
    }
}
