//! How far a study has come, and how long it has to go.

use crate::arena::study::Study;
use crate::cli::console::{printable, remark};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// Where there is no terminal to draw a bar on, a line is written so often, in seconds.
const LINE_EVERY: u64 = 30;

/// A bar on standard error.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    /// The games that were counted before this run, which say nothing of its speed.
    head_start: usize,
    lines: Arc<AtomicU64>,
}

impl Progress {
    pub fn new(study: &Study) -> Self {
        let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is valid");
        let bar = ProgressBar::new(study.games() as u64).with_style(style);
        Self { bar, head_start: study.counted(), lines: Arc::default() }
    }

    pub fn elapsed(&self) -> Duration {
        self.bar.elapsed()
    }

    /// Writes a line above the bar.
    pub fn remark(&self, text: String) {
        self.bar.suspend(|| remark(text));
    }

    pub fn show(&self, study: &Study, glance: fn(&Study) -> String) {
        let elapsed = self.bar.elapsed();
        let due = elapsed.as_secs() / LINE_EVERY;
        if self.bar.is_hidden() && self.lines.swap(due, Ordering::Relaxed) == due {
            return;
        }
        let (counted, games) = (study.counted(), study.games());
        let mut text = format!("{counted}/{games} games");
        if counted > self.head_start {
            let left = elapsed.mul_f64(games.saturating_sub(counted) as f64 / (counted - self.head_start) as f64);
            text += &format!(", {} left. {}", HumanDuration(left), printable(&glance(study)));
        }
        if self.bar.is_hidden() {
            return remark(text);
        }
        self.bar.set_position(counted as u64);
        self.bar.set_message(text);
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
