//! Learning the track in the one-pod leagues, where a bot is only ever told its next checkpoint.

use crate::games::racing::Track;
use crate::games::racing::rules::FIELD;
use crate::math::Vec2;

/// The checkpoints that a pod has been sent to.
#[derive(Clone, Debug)]
pub(super) struct Course {
    /// Midway between the pods on the grid, which is checkpoint 0 give or take rounding.
    start: Vec2,
    /// The laps that the bot expects. The protocol does not say.
    laps: usize,
    /// The shortest cycle, from checkpoint 1 on, that explains all that it was sent to.
    cycle: Vec<Vec2>,
    /// How many checkpoints it has been sent to.
    seen: usize,
}

impl Course {
    pub(super) fn new(start: Vec2, laps: usize) -> Self {
        Self { start, laps, cycle: Vec::new(), seen: 0 }
    }

    /// How many checkpoints the pod has passed.
    pub(super) fn passed(&self) -> usize {
        self.seen.saturating_sub(1)
    }

    /// Takes in the pod's next checkpoint, and says whether it is a new one.
    pub(super) fn learn(&mut self, checkpoint: Vec2) -> bool {
        let visit = |index: usize| self.cycle[index % self.cycle.len()];
        if self.seen > 0 && visit(self.seen - 1) == checkpoint {
            return false;
        }
        if self.seen == 0 || visit(self.seen) != checkpoint {
            // A track may cross the same point twice, so what looked like a lap was only part of one.
            self.cycle = (0..self.seen).map(visit).chain([checkpoint]).collect();
        }
        self.seen += 1;
        true
    }

    /// The best guess at the track. Until the lap closes, the middle of the field stands for what is unknown.
    pub(super) fn track(&self) -> Track {
        const ROUNDING: f64 = 2.0;
        let mut checkpoints = self.cycle.clone();
        if checkpoints.last().is_none_or(|last| last.distance(self.start) > ROUNDING) && self.seen == checkpoints.len()
        {
            checkpoints.extend([FIELD * 0.5, self.start]);
        }
        checkpoints.rotate_right(1);
        Track::unchecked(self.laps.max(self.passed() / checkpoints.len() + 1), checkpoints)
    }
}
