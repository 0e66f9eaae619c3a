//! What happened inside a turn.

use crate::games::bits::rules::{MAX_BODIES, WIZARDS};
use crate::games::bits::{Collision, Command, World};
use crate::math::Vec2;

/// Pinched bodies can touch hundreds of times in a turn. Beyond this many frames, only goals and grabs are kept.
const MAX_FRAMES: usize = 32;

type Places = [Vec2; MAX_BODIES];

/// One turn in slow motion. Times are in turns since the start of the game.
#[derive(Debug)]
pub struct Film {
    pub start: f64,
    pub commands: [Option<Command>; WIZARDS],
    /// From the turn's start to its end. Between two frames, every body moves in a straight line.
    frames: Vec<(f64, Option<Collision>, Places)>,
}

fn places(world: &World) -> Places {
    world.bodies.map(|body| body.position)
}

impl Film {
    /// Of no turn.
    pub fn still(world: &World) -> Self {
        let start = world.turn as f64;
        Self { start, commands: [None; WIZARDS], frames: vec![(start, None, places(world))] }
    }

    /// Plays a turn, and records it.
    pub fn shoot(world: &mut World, commands: [Option<Command>; WIZARDS]) -> Self {
        let Self { start, mut frames, .. } = Self::still(world);
        world.play_watched(&commands, |world, fraction, collision| {
            if frames.len() < MAX_FRAMES || matches!(collision, Collision::Goal(_) | Collision::Grab(..)) {
                frames.push((start + fraction, Some(collision), places(world)));
            }
        });
        frames.push((start + 1.0, None, places(world)));
        Self { start, commands, frames }
    }

    /// The corners of a body's path, each with its time.
    pub fn path(&self, id: usize) -> impl DoubleEndedIterator<Item = (f64, Vec2)> + '_ {
        self.frames.iter().map(move |(time, _, places)| (*time, places[id]))
    }

    pub fn position(&self, id: usize, time: f64) -> Vec2 {
        let before = self.path(id).rfind(|(at, _)| *at <= time).unwrap_or((self.start, self.frames[0].2[id]));
        let after = self.path(id).find(|(at, _)| *at > time);
        after.map_or(before.1, |(at, to)| before.1.lerp(to, (time - before.0) / (at - before.0)))
    }

    /// Each with its time, and where every body was.
    pub fn collisions(&self) -> impl Iterator<Item = (f64, Collision, &Places)> {
        self.frames.iter().filter_map(|(time, collision, places)| Some((*time, (*collision)?, places)))
    }
}
