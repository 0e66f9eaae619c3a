//! Editing a track with one pointer: click to add, drag to move, or draw a whole loop.

use super::rules::{CHECKPOINT_RADIUS, FIELD, LAPS, MAX_CHECKPOINTS};
use super::stroke::Stroke;
use super::{Track, TrackDraft};
use crate::error::{Error, Result};
use crate::math::Vec2;

/// A stroke that makes fewer checkpoints is taken for a slip of the hand.
const SMALLEST_LOOP: usize = 3;

/// What the pointer is doing between a press and its release.
#[derive(Clone, Debug)]
enum Gesture {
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

/// A track being made. It changes only when a gesture ends well, and every change can be undone.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    checkpoints: Vec<Vec2>,
    earlier: Vec<Vec<Vec2>>,
    selected: Option<usize>,
    gesture: Option<Gesture>,
}

impl Editor {
    /// The checkpoints to show, with the gesture in progress applied.
    pub fn checkpoints(&self) -> Vec<Vec2> {
        let mut checkpoints = self.checkpoints.clone();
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

    /// The checkpoint last added or pressed.
    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The nearest checkpoint that a point is on, or misses by at most `slop`.
    pub fn checkpoint_at(&self, point: Vec2, slop: f64) -> Option<usize> {
        let distances = self.checkpoints.iter().map(|checkpoint| checkpoint.distance(point)).enumerate();
        let hits = distances.filter(|(_, distance)| *distance <= CHECKPOINT_RADIUS + slop);
        hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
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
                    Some(index) => Gesture::Carry { index, offset: self.checkpoints[index] - at, to: at },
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
            Some(Gesture::Click { at, .. }) if self.selected.is_none() => self.add(at)?,
            Some(Gesture::Carry { .. }) => self.commit(shown),
            Some(Gesture::Draw(stroke)) => return self.close_loop(stroke).map(|()| true),
            Some(Gesture::Click { .. }) | None => {}
        }
        Ok(false)
    }

    /// Drops the gesture in progress.
    pub fn cancel(&mut self) {
        self.gesture = None;
    }

    /// Deletes the selected checkpoint.
    pub fn delete_selected(&mut self) {
        if let Some(index) = self.selected {
            let mut checkpoints = self.checkpoints.clone();
            checkpoints.remove(index);
            self.replace(checkpoints);
        }
    }

    /// Starts again from other checkpoints, or from none.
    pub fn replace(&mut self, checkpoints: Vec<Vec2>) {
        (self.selected, self.gesture) = (None, None);
        self.commit(checkpoints);
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        if let Some(checkpoints) = self.earlier.pop() {
            (self.checkpoints, self.selected, self.gesture) = (checkpoints, None, None);
        }
    }

    /// The track, if it can be raced.
    pub fn track(&self) -> Result<Track> {
        TrackDraft { laps: LAPS as f64, checkpoints: self.checkpoints.clone() }.check()
    }

    fn add(&mut self, point: Vec2) -> Result<()> {
        if self.checkpoints.len() >= MAX_CHECKPOINTS {
            return Err(Error::new(format!("a track has at most {MAX_CHECKPOINTS} checkpoints; delete one first")));
        }
        self.selected = Some(self.checkpoints.len());
        self.commit([&self.checkpoints[..], &[onto_field(point)]].concat());
        Ok(())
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

    fn commit(&mut self, checkpoints: Vec<Vec2>) {
        if checkpoints != self.checkpoints {
            self.earlier.push(std::mem::replace(&mut self.checkpoints, checkpoints));
        }
    }
}

fn onto_field(point: Vec2) -> Vec2 {
    Vec2::new(point.x.clamp(0.0, FIELD.x), point.y.clamp(0.0, FIELD.y)).round()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::TAU;

    const SLOP: f64 = 100.0;

    fn points(coordinates: &[[i32; 2]]) -> Vec<Vec2> {
        coordinates.iter().map(|point| Vec2::from(*point)).collect()
    }

    fn triangle() -> Editor {
        Editor { checkpoints: points(&[[2000, 2000], [9000, 2000], [5000, 7000]]), ..Editor::default() }
    }

    fn gesture(editor: &mut Editor, path: &[Vec2]) -> Result<bool> {
        editor.press(path[0], SLOP);
        path.iter().for_each(|point| editor.drag(*point));
        editor.release()
    }

    fn circles(count: usize) -> Vec<Vec2> {
        (0..=100 * count).map(|step| FIELD / 2.0 + Vec2::from_angle(step as f64 * TAU / 100.0) * 3500.0).collect()
    }

    #[test]
    fn a_shaky_click_adds_a_checkpoint_and_a_click_on_one_selects_it() {
        let mut editor = triangle();
        assert_eq!(gesture(&mut editor, &points(&[[12000, 5000], [12040, 5030]])), Ok(false));
        assert_eq!(editor.checkpoints()[3], Vec2::new(12000.0, 5000.0));
        gesture(&mut editor, &points(&[[9650, 2000]])).unwrap();
        assert_eq!((editor.selected(), editor.checkpoints().len()), (Some(1), 4));
    }

    #[test]
    fn the_nearest_of_overlapping_checkpoints_is_hit() {
        let editor = Editor { checkpoints: points(&[[2000, 2000], [2500, 2000]]), ..Editor::default() };
        let hits = [2200, 2300, 3300].map(|x| editor.checkpoint_at([x, 2000].into(), SLOP));
        assert_eq!(hits, [Some(0), Some(1), None]);
    }

    #[test]
    fn a_checkpoint_moves_with_the_pointer_and_stays_on_the_field() {
        let mut editor = triangle();
        gesture(&mut editor, &points(&[[2300, 2000], [3300, 2500]])).unwrap();
        gesture(&mut editor, &points(&[[9000, 2000], [20000, -500]])).unwrap();
        assert_eq!(editor.checkpoints(), points(&[[3000, 2500], [16000, 0], [5000, 7000]]));
    }

    #[test]
    fn too_few_checkpoints_cannot_race_and_undo_brings_them_back() {
        let mut editor = triangle();
        for point in [[2000, 2000], [9000, 2000]] {
            gesture(&mut editor, &points(&[point])).unwrap();
            editor.delete_selected();
        }
        assert_eq!(editor.track().unwrap_err().to_string(), "a track needs 2 to 64 checkpoints, not 1");
        editor.undo();
        editor.undo();
        assert_eq!((editor.checkpoints(), editor.can_undo()), (triangle().checkpoints, false));
    }

    #[test]
    fn a_full_track_refuses_another_checkpoint() {
        let mut editor = Editor { checkpoints: vec![Vec2::ZERO; MAX_CHECKPOINTS], ..Editor::default() };
        assert!(gesture(&mut editor, &[FIELD]).unwrap_err().to_string().contains("at most 64"));
        assert_eq!(editor.checkpoints().len(), MAX_CHECKPOINTS);
    }

    #[test]
    fn a_drawn_rectangle_gets_a_checkpoint_in_each_corner() {
        let corners = points(&[[2000, 2000], [14000, 2000], [14000, 7000], [2000, 7000], [2000, 2000]]);
        let sides = corners.windows(2).flat_map(|side| (0..=20).map(|step| side[0].lerp(side[1], step as f64 / 20.0)));
        let mut editor = Editor::default();
        assert_eq!(gesture(&mut editor, &sides.collect::<Vec<_>>()), Ok(true));
        assert_eq!(editor.checkpoints(), corners[..4]);
    }

    #[test]
    fn checkpoints_form_during_a_stroke_and_stay_put() {
        let (mut editor, circle) = (Editor::default(), circles(1));
        editor.press(circle[0], SLOP);
        circle[..60].iter().for_each(|point| editor.drag(*point));
        let early = editor.checkpoints();
        assert!(early.len() >= 4);
        assert_eq!(early.last(), Some(&circle[59].round()));
        circle[60..].iter().for_each(|point| editor.drag(*point));
        editor.release().unwrap();
        let track = editor.track().unwrap();
        assert!(track.checkpoints().starts_with(&early[..early.len() - 1]));
        assert!((6..=10).contains(&track.checkpoints().len()));
    }

    #[test]
    fn a_bad_or_cancelled_stroke_keeps_the_track() {
        let mut editor = triangle();
        for (path, advice) in [(points(&[[12000, 8000], [12500, 8000]]), "bigger"), (circles(12), "simpler")] {
            let message = gesture(&mut editor, &path).unwrap_err().to_string();
            assert!(message.contains("3 to 64") && message.contains(advice), "{message}");
        }
        editor.press(FIELD, SLOP);
        editor.drag(Vec2::ZERO);
        editor.cancel();
        assert_eq!(editor.checkpoints(), triangle().checkpoints);
    }
}
