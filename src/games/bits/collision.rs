//! Movement within a turn: finding collisions, and playing them in order of time.

use super::rules::*;
use super::{Kind, World};
use crate::math::Vec2;
use crate::physics::{self, Body};

/// Collisions this close in time are played together, without a new search in between.
const SIMULTANEOUS: f64 = 0.00001;
/// Bodies that are put inside each other by hand can collide for ever at one instant.
const MAX_PASSES: usize = 2000;

/// Something that interrupts a body's straight path. The first number is always that body's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collision {
    /// With another body.
    Bodies(usize, usize),
    /// With the left or right wall.
    Side(usize),
    /// With the top or bottom wall.
    Edge(usize),
    /// With the pole at an index of [`POLES`].
    Pole(usize, usize),
    /// A wizard takes a snaffle.
    Grab(usize, usize),
    /// A snaffle crosses a goal line.
    Goal(usize),
}

fn is_between_poles(y: f64) -> bool {
    (MOUTH[0]..=MOUTH[1]).contains(&y)
}

fn pole(index: usize) -> Body {
    Body { position: POLES[index], velocity: Vec2::ZERO }
}

/// When a coordinate reaches the limit that it is heading for.
fn time_to_limit(at: f64, speed: f64, low: f64, high: f64) -> Option<f64> {
    (speed != 0.0).then(|| (if speed > 0.0 { high } else { low } - at) / speed)
}

impl World {
    /// Moves every body for one turn.
    pub(super) fn travel(&mut self, mut watch: impl FnMut(&Self, f64, Collision)) {
        let (mut now, mut coming, mut passes) = (0.0, Vec::new(), 0);
        while now < 1.0 {
            coming.clear();
            passes += 1;
            if passes <= MAX_PASSES {
                self.foresee(|time, collision| {
                    coming.extend(time.filter(|time| *time <= 1.0 - now).map(|time| (now + time, collision)));
                });
            }
            coming.sort_by(|a, b| a.0.total_cmp(&b.0));
            let first = coming.first().map_or(1.0, |(time, _)| *time);
            let step = first - now;
            self.bodies.iter_mut().for_each(|body| body.position += body.velocity * step);
            now += step;
            for &(_, collision) in coming.iter().take_while(|(time, _)| *time <= first + SIMULTANEOUS) {
                if self.resolve(collision) {
                    watch(self, now, collision);
                }
            }
        }
    }

    /// Lists every possible collision with the time until it, in the order that settles ties.
    fn foresee(&self, mut list: impl FnMut(Option<f64>, Collision)) {
        let is_loose = |snaffle: &usize| !self.scored[*snaffle] && !self.is_held(*snaffle);
        for wizard in (0..WIZARDS).rev() {
            self.foresee_wall(wizard, &mut list);
            self.foresee_poles(wizard, &mut list);
            self.foresee_bodies(wizard, (0..wizard).rev(), &mut list);
            if self.held[wizard].is_none() && self.cooldowns[wizard] == 0 {
                self.foresee_grabs(wizard, self.snaffles().filter(is_loose), &mut list);
            }
        }
        for snaffle in self.snaffles().rev().filter(is_loose) {
            self.foresee_poles(snaffle, &mut list);
            self.foresee_wall(snaffle, &mut list);
            let solid = |other: &usize| is_loose(other) && self.tangled[snaffle] & (1 << other) == 0;
            self.foresee_bodies(snaffle, (WIZARDS..snaffle).rev().filter(solid), &mut list);
            let Body { position, velocity } = self.bodies[snaffle];
            let is_in = position.x <= 0.0 || position.x >= FIELD.x;
            let time = if is_in { Some(0.0) } else { time_to_limit(position.x, velocity.x, 0.0, FIELD.x) };
            list(time, Collision::Goal(snaffle));
        }
        for bludger in self.bludgers().rev() {
            self.foresee_wall(bludger, &mut list);
            self.foresee_poles(bludger, &mut list);
            let first = self.bludgers().start;
            self.foresee_bodies(bludger, (first..bludger).chain(0..first), &mut list);
        }
    }

    fn reach(&self, one: usize, other: usize) -> f64 {
        self.kind(one).radius() + self.kind(other).radius()
    }

    fn foresee_bodies(
        &self,
        id: usize,
        others: impl Iterator<Item = usize>,
        list: &mut impl FnMut(Option<f64>, Collision),
    ) {
        for other in others {
            let time = physics::crossing_time(self.bodies[id], self.bodies[other], self.reach(id, other));
            list(time, Collision::Bodies(id, other));
        }
    }

    fn foresee_poles(&self, id: usize, list: &mut impl FnMut(Option<f64>, Collision)) {
        let (body, reach) = (self.bodies[id], self.kind(id).radius() + POLE_RADIUS);
        if body.position.x.min(FIELD.x - body.position.x) <= reach + body.velocity.x.abs() + 1.0 {
            for index in 0..POLES.len() {
                list(physics::crossing_time(body, pole(index), reach), Collision::Pole(id, index));
            }
        }
    }

    fn foresee_grabs(
        &self,
        wizard: usize,
        snaffles: impl Iterator<Item = usize> + Clone,
        list: &mut impl FnMut(Option<f64>, Collision),
    ) {
        let is_in_reach = |snaffle: &usize| self.separation(wizard, *snaffle) <= GRAB_REACH * GRAB_REACH;
        if let Some(snaffle) = self.nearest(wizard, snaffles.clone().filter(is_in_reach)) {
            list(Some(0.0), Collision::Grab(wizard, snaffle));
        }
        for snaffle in snaffles {
            let time = physics::crossing_time(self.bodies[wizard], self.bodies[snaffle], GRAB_REACH);
            list(time.filter(|time| *time > 0.0), Collision::Grab(wizard, snaffle));
        }
    }

    fn is_in_mouth(&self, id: usize) -> bool {
        let (Vec2 { x, y }, radius) = (self.position(id), Kind::Snaffle.radius());
        self.kind(id) == Kind::Snaffle && (x <= radius || x >= FIELD.x - radius) && is_between_poles(y)
    }

    fn foresee_wall(&self, id: usize, list: &mut impl FnMut(Option<f64>, Collision)) {
        let (Body { position, velocity }, radius) = (self.bodies[id], self.kind(id).radius());
        if self.is_in_mouth(id) {
            return;
        }
        if !(radius..=FIELD.x - radius).contains(&position.x) {
            return list(Some(0.0), Collision::Side(id));
        }
        if !(radius..=FIELD.y - radius).contains(&position.y) {
            return list(Some(0.0), Collision::Edge(id));
        }
        let enters_goal =
            |time: f64| self.kind(id) == Kind::Snaffle && is_between_poles(position.y + velocity.y * time);
        let side = time_to_limit(position.x, velocity.x, radius, FIELD.x - radius).filter(|time| !enters_goal(*time));
        match time_to_limit(position.y, velocity.y, radius, FIELD.y - radius) {
            Some(edge) if side.is_none_or(|side| edge < side) => list(Some(edge), Collision::Edge(id)),
            _ => list(side, Collision::Side(id)),
        }
    }

    /// Plays a collision, and says whether anything came of it.
    fn resolve(&mut self, collision: Collision) -> bool {
        match collision {
            Collision::Bodies(one, other) => {
                let [mut a, mut b] = [one, other].map(|id| self.bodies[id]);
                let inverse_masses = [one, other].map(|id| self.kind(id).inverse_mass());
                physics::bounce([&mut a, &mut b], inverse_masses, self.reach(one, other), MIN_IMPULSE);
                (self.bodies[one], self.bodies[other]) = (a, b);
                if self.kind(one) == Kind::Bludger && other < WIZARDS {
                    self.victims[one - self.bludgers().start] = Some(other);
                }
                self.carry(one);
                self.carry(other);
            }
            Collision::Pole(id, index) => {
                let kind = self.kind(id);
                let bodies = [&mut self.bodies[id], &mut pole(index)];
                physics::bounce(bodies, [kind.inverse_mass(), 0.0], kind.radius() + POLE_RADIUS, MIN_IMPULSE);
                self.carry(id);
            }
            Collision::Side(id) | Collision::Edge(id) if self.is_in_mouth(id) => return false,
            Collision::Side(id) => self.rebound(id, Vec2::new(-1.0, 1.0)),
            Collision::Edge(id) => self.rebound(id, Vec2::new(1.0, -1.0)),
            Collision::Grab(wizard, snaffle) => {
                let own = self.separation(wizard, snaffle) + SIMULTANEOUS;
                let contests = |other: usize| {
                    other != wizard && self.held[other].is_none() && self.separation(other, snaffle) <= own
                };
                if self.held[wizard].is_some() || (0..WIZARDS).any(contests) {
                    return false;
                }
                self.held[wizard] = Some(snaffle);
                self.carry(wizard);
            }
            Collision::Goal(snaffle) => {
                self.scored[snaffle] = true;
                self.scores[scorer(self.position(snaffle).x)] += 1;
            }
        }
        true
    }

    fn rebound(&mut self, id: usize, signs: Vec2) {
        let (Body { position, velocity }, radius) = (self.bodies[id], self.kind(id).radius());
        let inside = |at: f64, size: f64| at + 2.0 * (at.clamp(radius, size - radius) - at);
        self.bodies[id] = Body {
            position: Vec2::new(inside(position.x, FIELD.x), inside(position.y, FIELD.y)),
            velocity: Vec2::new(velocity.x * signs.x, velocity.y * signs.y),
        };
        self.carry(id);
    }
}
