//! How long a search may run.

use crate::math::lanes::{BATCH, Level};
use crate::params::params;
#[cfg(not(feature = "full"))]
use std::time::Instant;
#[cfg(feature = "full")]
use web_time::Instant;

params! {
    /// What a bot may spend on each turn.
    pub struct Budget in "Thinking" {
        /// How many plans it tries before each move. More plans find better lines.
        plans: usize = 20_000, "Plans a turn".slider(16, 100_000).limits(1, 100_000_000).unit("plans").logarithmic().featured();
        /// Think for this long instead, unless it is 0. The same seed then no longer gives the same game.
        ms: f64 = 0.0, "Time a turn".slider(0, 75).limits(0, 60_000).unit("ms");
    }
}

/// The clock is read once in so many plans, since a reading costs as much as a few of them.
const PLANS_A_READING: usize = 16 * BATCH;
/// Where those take more milliseconds than this, as in a build that is not optimised, it is read sooner.
const MS_A_READING: f64 = 0.1;

/// A budget that is being spent, by one search after another.
#[derive(Clone, Debug)]
pub struct Allowance {
    /// The instruction set to search on. It changes the speed and nothing else.
    pub level: Level,
    budget: Budget,
    /// Only for a budget in milliseconds.
    started: Option<Instant>,
    plans: usize,
    next_reading: usize,
    /// The share of the budget that is gone.
    spent: f64,
}

impl Allowance {
    /// Starts spending now.
    pub fn new(budget: Budget, level: Level) -> Self {
        Self { level, budget, started: (budget.ms > 0.0).then(Instant::now), plans: 0, next_reading: 0, spent: 0.0 }
    }

    /// How many plans have been scored.
    pub fn plans(&self) -> usize {
        self.plans
    }

    /// The share of the budget that is gone; 1 or more when nothing is left.
    pub fn spent(&self) -> f64 {
        self.spent
    }

    /// Pays for one batch of plans.
    pub fn pay_for_batch(&mut self) {
        self.plans += BATCH;
        match self.started {
            None => self.spent = self.plans as f64 / self.budget.plans as f64,
            Some(started) if self.plans >= self.next_reading => {
                let ms = started.elapsed().as_secs_f64() * 1000.0;
                self.spent = ms / self.budget.ms;
                self.next_reading = self.plans + PLANS_A_READING.min((self.plans as f64 * MS_A_READING / ms) as usize);
            }
            Some(_) => {}
        }
    }
}
