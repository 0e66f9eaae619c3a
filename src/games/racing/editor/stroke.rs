//! A freehand line that becomes checkpoints as it is drawn.

use crate::math::Vec2;

/// How far the line may stray from a straight leg before it gets a checkpoint. A field-high circle gets about eight.
const BEND: f64 = 900.0;
/// The least distance between consecutive checkpoints: room for a pod to pass between them.
const SPACING: f64 = 2200.0;
/// Points closer than this to the last one add nothing.
const STEP: f64 = 60.0;

/// A line in progress. A checkpoint, once placed, stays where it is.
#[derive(Clone, Debug)]
pub(super) struct Stroke {
    line: Vec<Vec2>,
    /// The indices in `line` of the checkpoints placed so far.
    corners: Vec<usize>,
}

impl Stroke {
    pub(super) fn new(start: Vec2) -> Self {
        Self { line: vec![start], corners: vec![0] }
    }

    pub(super) fn line(&self) -> &[Vec2] {
        &self.line
    }

    pub(super) fn extend(&mut self, point: Vec2) {
        if point.distance(self.tip()) >= STEP {
            self.line.push(point);
            self.place_corner(BEND);
        }
    }

    /// The checkpoints placed, and one more under the pointer where there is room for it.
    pub(super) fn checkpoints(&self) -> Vec<Vec2> {
        let mut checkpoints: Vec<Vec2> = self.corners.iter().map(|index| self.line[*index]).collect();
        if self.tip().distance(self.line[self.last_corner()]) >= SPACING {
            checkpoints.push(self.tip());
        }
        checkpoints
    }

    /// Closes the loop: what was drawn back onto the start merges with it.
    pub(super) fn finish(mut self) -> Vec<Vec2> {
        self.place_corner(BEND / 2.0);
        let mut checkpoints = self.checkpoints();
        while checkpoints.len() > 1 && checkpoints[checkpoints.len() - 1].distance(checkpoints[0]) < SPACING {
            checkpoints.pop();
        }
        checkpoints
    }

    fn tip(&self) -> Vec2 {
        self.line[self.line.len() - 1]
    }

    fn last_corner(&self) -> usize {
        self.corners[self.corners.len() - 1]
    }

    /// Places a checkpoint where the line strays most from the open leg, if that is further than `bend`.
    fn place_corner(&mut self, bend: f64) {
        let (from, to) = (self.line[self.last_corner()], self.tip());
        let widest = (self.last_corner()..self.line.len())
            .filter(|index| self.line[*index].distance(from) >= SPACING)
            .map(|index| (index, distance_to_leg(self.line[index], from, to)))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        self.corners.extend(widest.filter(|(_, stray)| *stray > bend).map(|(index, _)| index));
    }
}

fn distance_to_leg(point: Vec2, from: Vec2, to: Vec2) -> f64 {
    let along = (point - from).dot((to - from).unit()).clamp(0.0, from.distance(to));
    point.distance(from + (to - from).unit() * along)
}
