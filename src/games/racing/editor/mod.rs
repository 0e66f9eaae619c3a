//! A track being made, and its history.

mod gesture;
mod stroke;
#[cfg(test)]
mod tests;

use super::rules::{FIELD, LAPS, MAX_CHECKPOINTS};
use super::{Track, TrackDraft};
use crate::error::{Error, Result};
use crate::math::Vec2;
use gesture::Gesture;

/// A track being made. It lacks nothing but perhaps checkpoints, and every change can be undone.
#[derive(Clone, Debug)]
pub struct Editor {
    draft: TrackDraft,
    earlier: Vec<TrackDraft>,
    later: Vec<TrackDraft>,
    selected: Option<usize>,
    gesture: Option<Gesture>,
    /// The checkpoint that the last change nudged.
    nudged: Option<usize>,
}

impl Default for Editor {
    fn default() -> Self {
        let draft = TrackDraft { laps: LAPS as f64, checkpoints: Vec::new() };
        Self { draft, earlier: Vec::new(), later: Vec::new(), selected: None, gesture: None, nudged: None }
    }
}

impl Editor {
    /// Takes up a saved draft, with nothing to undo.
    pub fn resume(draft: TrackDraft) -> Result<Self> {
        Ok(Self { draft: check_unfinished(draft)?, ..Self::default() })
    }

    /// Takes up a draft that was saved elsewhere. Undo brings this one back, if it was ever begun.
    pub fn restore(&mut self, draft: TrackDraft) -> Result<()> {
        let saved = Self::resume(draft)?;
        if self.draft.checkpoints.is_empty() && !self.can_undo() {
            *self = saved;
        } else {
            self.commit(saved.draft);
        }
        Ok(())
    }

    /// The track so far, without the gesture in progress.
    pub fn draft(&self) -> &TrackDraft {
        &self.draft
    }

    /// The track, if it can be raced.
    pub fn track(&self) -> Result<Track> {
        self.draft.clone().check()
    }

    /// The checkpoint last added or pressed.
    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// Selects a checkpoint, or none if there is no such one.
    pub fn select(&mut self, index: usize) {
        self.selected = (index < self.draft.checkpoints.len()).then_some(index);
    }

    /// Adds a checkpoint half way along the leg after the selected one, or else after the last one.
    pub fn insert_after_selected(&mut self) -> Result<()> {
        let checkpoints = &self.draft.checkpoints;
        let count = checkpoints.len();
        let index = self.selected.map_or(count, |selected| selected + 1);
        let point = match count {
            0 => FIELD / 4.0,
            1 => FIELD - checkpoints[0],
            _ => checkpoints[index - 1].lerp(checkpoints[index % count], 0.5),
        };
        self.insert(index, point)
    }

    /// Deletes the selected checkpoint.
    pub fn delete_selected(&mut self) {
        if let Some(index) = self.selected.take() {
            self.change(|checkpoints| _ = checkpoints.remove(index));
        }
    }

    /// Moves the selected checkpoint a little. A run of nudges is undone as one.
    pub fn nudge_selected(&mut self, offset: Vec2) {
        let Some(index) = self.selected else { return };
        let to = onto_field(self.draft.checkpoints[index] + offset);
        if self.nudged == Some(index) {
            self.draft.checkpoints[index] = to;
        } else if to != self.draft.checkpoints[index] {
            self.change(|checkpoints| checkpoints[index] = to);
            self.nudged = Some(index);
        }
    }

    /// Swaps the selected checkpoint with the one so many `places` later in the lap.
    pub fn reorder_selected(&mut self, places: isize) {
        let Some(index) = self.selected else { return };
        let other = (index as isize + places).rem_euclid(self.draft.checkpoints.len() as isize) as usize;
        self.change(|checkpoints| checkpoints.swap(index, other));
        self.selected = Some(other);
    }

    /// Runs the lap the other way, from the same start.
    pub fn reverse(&mut self) {
        self.selected = None;
        self.change(|checkpoints| checkpoints.get_mut(1..).unwrap_or_default().reverse());
    }

    /// Puts a checkpoint at exact coordinates.
    pub fn place(&mut self, index: usize, point: Vec2) -> Result<()> {
        let mut draft = self.draft.clone();
        *draft.checkpoints.get_mut(index).ok_or_else(|| Error::new(format!("there is no checkpoint {index}")))? = point;
        self.commit(check_unfinished(draft)?);
        Ok(())
    }

    /// Sets the length of the race.
    pub fn set_laps(&mut self, laps: f64) -> Result<()> {
        self.commit(check_unfinished(TrackDraft { laps, ..self.draft.clone() })?);
        Ok(())
    }

    /// Starts again from other checkpoints, or from none.
    pub fn replace(&mut self, others: Vec<Vec2>) {
        self.selected = None;
        self.change(|checkpoints| *checkpoints = others);
    }

    /// Starts again from a whole track.
    pub fn load(&mut self, track: &Track) {
        self.selected = None;
        self.commit(TrackDraft { laps: track.laps() as f64, checkpoints: track.checkpoints().into() });
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is an undone change to make again.
    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            let undone = self.swap_in(draft);
            self.later.push(undone);
        }
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        if let Some(draft) = self.later.pop() {
            let before = self.swap_in(draft);
            self.earlier.push(before);
        }
    }

    fn insert(&mut self, index: usize, point: Vec2) -> Result<()> {
        if self.draft.checkpoints.len() >= MAX_CHECKPOINTS {
            return Err(Error::new(format!("a track has at most {MAX_CHECKPOINTS} checkpoints; delete one first")));
        }
        self.change(|checkpoints| checkpoints.insert(index, onto_field(point)));
        self.selected = Some(index);
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Vec2>)) {
        let mut draft = self.draft.clone();
        change(&mut draft.checkpoints);
        self.commit(draft);
    }

    fn commit(&mut self, draft: TrackDraft) {
        if draft != self.draft {
            let before = self.swap_in(draft);
            self.earlier.push(before);
            self.later.clear();
        }
    }

    fn swap_in(&mut self, draft: TrackDraft) -> TrackDraft {
        if draft.checkpoints.len() != self.draft.checkpoints.len() {
            self.selected = None;
        }
        (self.gesture, self.nudged) = (None, None);
        std::mem::replace(&mut self.draft, draft)
    }
}

/// The check that every track passes, but allowing too few checkpoints.
fn check_unfinished(draft: TrackDraft) -> Result<TrackDraft> {
    let mut padded = draft.clone();
    padded.checkpoints.resize(draft.checkpoints.len().max(2), Vec2::ZERO);
    padded.check().map(|_| draft)
}

/// The nearest whole point at which a checkpoint may be.
pub fn onto_field(point: Vec2) -> Vec2 {
    Vec2::new(point.x.clamp(0.0, FIELD.x), point.y.clamp(0.0, FIELD.y)).round()
}
