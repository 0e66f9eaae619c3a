//! One instant of a game, with just enough of its past for trails and fading effects.

use super::Film;
use crate::game::scene::Ink;
use crate::games::bits::{Bout, Collision, Kind, World};
use crate::math::Vec2;

/// How many turns anything lingers in the picture.
pub(super) const MEMORY: usize = 7;

pub(super) struct Moment<'a> {
    /// The last few states, ending with the one that the turn under way leads to.
    recent: &'a [Bout],
    /// How far through that turn.
    pub fraction: f64,
    /// In turns since the start.
    pub time: f64,
}

impl<'a> Moment<'a> {
    pub fn new(history: &'a [Bout], fraction: f64) -> Self {
        let fraction = if history.len() == 1 { 1.0 } else { fraction.clamp(0.0, 1.0) };
        let time = history[history.len() - 1].world.turn as f64 - 1.0 + fraction;
        Self { recent: &history[history.len().saturating_sub(MEMORY + 1)..], fraction, time }
    }

    /// The state that the turn under way leads to.
    pub fn after(&self) -> &'a Bout {
        &self.recent[self.recent.len() - 1]
    }

    /// The world from which the turn under way began.
    pub fn before(&self) -> &'a World {
        &self.recent[self.recent.len().saturating_sub(2)].world
    }

    /// The latest exact world that is not in the future.
    pub fn world(&self) -> &'a World {
        if self.fraction < 1.0 { self.before() } else { &self.after().world }
    }

    pub fn film(&self) -> &'a Film {
        &self.after().film
    }

    /// Between turns this is the world's, in which someone may have moved the body by hand.
    pub fn position(&self, id: usize) -> Vec2 {
        if self.fraction < 1.0 { self.film().position(id, self.time) } else { self.world().position(id) }
    }

    pub fn ink(&self, id: usize) -> Ink {
        match self.world().kind(id) {
            Kind::Wizard => Ink::Seat(id / 2),
            Kind::Snaffle => Ink::Prize,
            Kind::Bludger => Ink::Muted,
        }
    }

    /// The bodies that are in play at this instant.
    pub fn visible(&self) -> impl Iterator<Item = usize> + '_ {
        let has_just_scored = |id: usize| self.collisions(1.0).any(|(_, hit, _)| hit == Collision::Goal(id));
        self.world().ids().filter(move |id| !self.world().scored[*id] && !has_just_scored(*id))
    }

    /// The collisions of the last so many turns, each with its age as a share of that span, and where the bodies were.
    pub fn collisions(&self, turns: f64) -> impl Iterator<Item = (f64, Collision, &'a [Vec2])> + '_ {
        let all = self.recent.iter().flat_map(|bout| bout.film.collisions());
        let aged = all.map(move |(time, collision, places)| ((self.time - time) / turns, collision, &places[..]));
        aged.filter(|(phase, ..)| (0.0..1.0).contains(phase))
    }

    /// The corners of a body's path from the present backward, each with its age. It ends where it was put down by hand.
    pub fn path(&self, id: usize) -> Vec<(f64, Vec2)> {
        let mut path = vec![(0.0, self.position(id))];
        for Bout { film, world, .. } in self.recent.iter().rev() {
            let end = world.turn as f64;
            if end <= self.time && film.position(id, end) != world.position(id) {
                break;
            }
            path.extend(film.path(id).rev().map(|(time, at)| (self.time - time, at)).filter(|(age, _)| *age > 0.0));
        }
        path
    }
}
