//! Editing with one pointer: click to add or insert, drag to move, or draw a whole loop.

use super::stroke::Stroke;
use super::{Editor, onto_field};
use crate::error::{Error, Result};
use crate::games::racing::rules::{CHECKPOINT_RADIUS, MAX_CHECKPOINTS};
use crate::math::Vec2;
use crate::physics;

/// How far a click may be from a leg and still be on it, in map units.
const LEG_REACH: f64 = 200.0;
/// A stroke that makes fewer checkpoints is taken for a slip of the hand.
const SMALLEST_LOOP: usize = 3;

/// What the pointer is doing between a press and its release.
#[derive(Clone, Debug)]
pub(super) enum Gesture {
    /// Down, and still within `slop` of where it landed.
    Click {
        at: Vec2,
        slop: f64,
    },
    /// Carrying a checkpoint, which is `offset` away from the pointer.
    Carry {
        index: usize,
        offset: Vec2,
        to: Vec2,
    },
    Draw(Stroke),
}

impl Editor {
    /// The checkpoints to show, with the gesture in progress applied.
    pub fn checkpoints(&self) -> Vec<Vec2> {
        let mut checkpoints = self.draft.checkpoints.clone();
        match &self.gesture {
            Some(Gesture::Draw(stroke)) => return stroke.checkpoints(),
            Some(Gesture::Carry { index, to, .. }) => checkpoints[*index] = *to,
            Some(Gesture::Click { .. }) | None => {}
        }
        checkpoints
    }

    /// The freehand line being drawn, if any.
    pub fn line(&self) -> Option<&[Vec2]> {
        match &self.gesture {
            Some(Gesture::Draw(stroke)) => Some(stroke.line()),
            _ => None,
        }
    }

    /// The nearest checkpoint that a point is on, or misses by at most `slop`.
    pub fn checkpoint_at(&self, point: Vec2, slop: f64) -> Option<usize> {
        let distances = self.draft.checkpoints.iter().map(|checkpoint| checkpoint.distance(point)).enumerate();
        let hits = distances.filter(|(_, distance)| *distance <= CHECKPOINT_RADIUS + slop);
        hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// The index that a checkpoint added at a point would get, if the point is on a leg.
    pub fn leg_at(&self, point: Vec2, slop: f64) -> Option<usize> {
        let checkpoints = &self.draft.checkpoints;
        let is_on = |leg: &[Vec2]| physics::segment_enters(leg[0], leg[1], point, LEG_REACH + slop);
        checkpoints.windows(2).position(is_on).map(|leg| leg + 1)
    }

    /// Starts a gesture. `slop` is how imprecise the pointer is, in map units.
    pub fn press(&mut self, at: Vec2, slop: f64) {
        self.selected = self.checkpoint_at(at, slop);
        self.gesture = Some(Gesture::Click { at, slop });
    }

    /// Follows the pointer.
    pub fn drag(&mut self, point: Vec2) {
        if let Some(Gesture::Click { at, slop }) = self.gesture {
            if point.distance(at) > slop {
                self.gesture = Some(match self.selected {
                    Some(index) => Gesture::Carry { index, offset: self.draft.checkpoints[index] - at, to: at },
                    None => Gesture::Draw(Stroke::new(onto_field(at))),
                });
            }
        }
        match &mut self.gesture {
            Some(Gesture::Carry { offset, to, .. }) => *to = onto_field(point + *offset),
            Some(Gesture::Draw(stroke)) => stroke.extend(onto_field(point)),
            Some(Gesture::Click { .. }) | None => {}
        }
    }

    /// Ends the gesture, and says whether it drew a whole loop. A refused one leaves the track as it was.
    pub fn release(&mut self) -> Result<bool> {
        let shown = self.checkpoints();
        match self.gesture.take() {
            Some(Gesture::Click { at, slop }) if self.selected.is_none() => {
                self.insert(self.leg_at(at, slop).unwrap_or(shown.len()), at)?
            }
            Some(Gesture::Carry { .. }) => self.change(|checkpoints| *checkpoints = shown),
            Some(Gesture::Draw(stroke)) => return self.close_loop(stroke).map(|()| true),
            Some(Gesture::Click { .. }) | None => {}
        }
        Ok(false)
    }

    /// Drops the gesture in progress.
    pub fn cancel(&mut self) {
        self.gesture = None;
    }

    fn close_loop(&mut self, stroke: Stroke) -> Result<()> {
        let checkpoints = stroke.finish();
        let count = checkpoints.len();
        if !(SMALLEST_LOOP..=MAX_CHECKPOINTS).contains(&count) {
            let advice = if count < SMALLEST_LOOP { "bigger" } else { "simpler" };
            return Err(Error::new(format!(
                "a drawn loop needs {SMALLEST_LOOP} to {MAX_CHECKPOINTS} checkpoints, and that line made {count}; \
                 draw a {advice} loop"
            )));
        }
        self.replace(checkpoints);
        Ok(())
    }
}
