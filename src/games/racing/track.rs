//! Tracks, and the one check that they all pass.

use super::rules::{FIELD, MAX_CHECKPOINTS, MAX_LAPS, MAX_TURNS, USUAL_MAX_TURNS};
use crate::error::{Error, Result};
use crate::math::Vec2;
use std::sync::Arc;

/// A track as someone gave it, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct TrackDraft {
    /// How many laps.
    pub laps: f64,
    /// In racing order, from the start line.
    pub checkpoints: Vec<Vec2>,
}

impl TrackDraft {
    /// Accepts the track, or lists what is wrong with it.
    pub fn check(self) -> Result<Track> {
        const MOST_LISTED: usize = 5;
        let is_whole_within = |value: f64, min: f64, max: f64| value.fract() == 0.0 && (min..=max).contains(&value);
        let mut problems = Vec::new();
        if !is_whole_within(self.laps, 1.0, MAX_LAPS as f64) {
            problems.push(format!("laps must be a whole number from 1 to {MAX_LAPS}, not {}", self.laps));
        }
        let count = self.checkpoints.len();
        if !(2..=MAX_CHECKPOINTS).contains(&count) {
            problems.push(format!("a track needs 2 to {MAX_CHECKPOINTS} checkpoints, not {count}"));
        }
        let is_on_field =
            |point: &Vec2| is_whole_within(point.x, 0.0, FIELD.x) && is_whole_within(point.y, 0.0, FIELD.y);
        let strays = self.checkpoints.iter().enumerate().filter(|(_, point)| !is_on_field(point));
        problems.extend(strays.take(MOST_LISTED).map(|(index, Vec2 { x, y })| {
            format!(
                "checkpoint {index} is at ({x}, {y}), but needs whole numbers from (0, 0) to ({}, {})",
                FIELD.x, FIELD.y
            )
        }));
        if !problems.is_empty() {
            return Err(Error::new(problems.join("; ")));
        }
        Ok(Track { laps: self.laps as usize, checkpoints: self.checkpoints.into() })
    }
}

/// A track that can be raced. Checkpoints may overlap or coincide. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    laps: usize,
    checkpoints: Arc<[Vec2]>,
}

impl Track {
    /// For tracks that are right by construction, and for a bot's guess at one. There must be a checkpoint.
    pub(super) fn unchecked(laps: usize, checkpoints: impl Into<Arc<[Vec2]>>) -> Self {
        Self { laps, checkpoints: checkpoints.into() }
    }

    /// How many laps.
    pub fn laps(&self) -> usize {
        self.laps
    }

    /// In racing order. Pods start and finish on the first.
    pub fn checkpoints(&self) -> &[Vec2] {
        &self.checkpoints
    }

    /// How many checkpoints a pod passes in the whole race.
    pub fn finish(&self) -> usize {
        self.laps * self.checkpoints.len()
    }

    /// The index of the next checkpoint of a pod that has passed so many. It stays 0 after the finish.
    pub fn next_index(&self, passed: usize) -> usize {
        (passed + 1).min(self.finish()) % self.checkpoints.len()
    }

    /// The next checkpoint of a pod that has passed so many.
    pub fn next(&self, passed: usize) -> Vec2 {
        self.checkpoints[self.next_index(passed)]
    }

    /// CodinGame's limit on turns, or more where a slow pod would need more.
    pub fn turn_limit(&self) -> usize {
        // A careful pod with thrust 100 does this well, and every classic layout still comes to under 500.
        const SLOW_SPEED: f64 = 400.0;
        const TURNS_A_CORNER: f64 = 11.0;
        let legs = self.checkpoints.iter().zip(self.checkpoints.iter().cycle().skip(1));
        let lap: f64 = legs.map(|(from, to)| from.distance(*to) / SLOW_SPEED + TURNS_A_CORNER).sum();
        (lap.ceil() as usize * self.laps).clamp(USUAL_MAX_TURNS, MAX_TURNS)
    }
}
