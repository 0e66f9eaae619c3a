//! One chip's ring of directions.

use super::Tuning;
use crate::games::chips::rules::{PUSH_SHARE, PUSH_SPEED};
use crate::games::chips::{Edges, Entity, World};
use crate::math::Vec2;
use crate::physics::{Body, contact_time};
use std::f64::consts::TAU;

/// One thing that a chip could do, and the first collision that it leads to.
pub struct Shot {
    /// The unit vector of its push. Nothing to wait.
    pub heading: Option<Vec2>,
    /// The chip's straight line.
    body: Body,
    /// When it bounces off a wall before the collision, and its mirror image in that wall.
    rebound: Option<(f64, Body)>,
    /// What it hits, as that is expected to be by then.
    pub target: Option<Entity>,
    /// Of the collision, or else the horizon.
    pub time: f64,
    pub score: f64,
}

impl Shot {
    /// Its path up to the collision.
    pub fn corners(&self) -> Vec<Vec2> {
        let at = |body: Body, time: f64| body.position + body.velocity * time;
        match self.rebound {
            Some((time, image)) => vec![self.body.position, at(image, time), at(image, self.time)],
            None => vec![self.body.position, at(self.body, self.time)],
        }
    }
}

/// Something that a chip might hit. All of it is worked out once, and shared by every direction.
struct Target {
    entity: Entity,
    /// When it hits something else first, and what the two become. It keeps its own course.
    fate: Option<(f64, Entity)>,
}

impl Target {
    fn new(world: &World, chip: &Entity, mut entity: Entity, tuning: &Tuning) -> Self {
        let others =
            world.entities.iter().filter(|other| tuning.look_ahead && ![chip.id, entity.id].contains(&other.id));
        let meetings = others
            .filter_map(|other| Some((contact_time(entity.body, other.body, entity.radius + other.radius)?, other)));
        let first = meetings.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(_, other)| other.radius != entity.radius);
        if entity.owner.is_some() && entity.owner != chip.owner && entity.radius > chip.radius {
            entity.body.velocity += (chip.body.position - entity.body.position).unit() * (tuning.fear * PUSH_SPEED);
        }
        let merged = |other: &Entity| Entity {
            owner: if other.radius > entity.radius { other.owner } else { entity.owner },
            radius: Vec2::new(entity.radius, other.radius).length(),
            ..entity
        };
        Self { entity, fate: first.map(|(time, other)| (time, merged(other))) }
    }

    /// When a chip on a straight line from time `from` hits it, and what it is by then.
    fn hit(&self, chip: Body, radius: f64, from: f64) -> Option<(f64, Entity)> {
        let meet = |entity: Entity, from: f64| {
            let then = |body: Body| Body { position: body.position + body.velocity * from, ..body };
            Some((from + contact_time(then(chip), then(entity.body), radius + entity.radius)?, entity))
        };
        match (meet(self.entity, from), self.fate) {
            (Some((time, _)), Some((fate, merged))) if fate < time => meet(merged, from.max(fate)),
            (hit, _) => hit,
        }
    }
}

/// All that one chip tried, waiting first.
pub struct Sweep<'a> {
    chip: &'a Entity,
    tuning: &'a Tuning,
    edges: Edges,
    targets: Vec<Target>,
    pub shots: Vec<Shot>,
}

impl<'a> Sweep<'a> {
    /// Tries waiting, and a direction every `step` radians.
    pub fn run(world: &World, chip: &'a Entity, tuning: &'a Tuning, step: f64) -> Self {
        let others = world.entities.iter().filter(|entity| entity.id != chip.id);
        let targets = others.map(|entity| Target::new(world, chip, *entity, tuning)).collect();
        let mut sweep = Self { chip, tuning, edges: world.edges, targets, shots: Vec::new() };
        sweep.shots.push(sweep.shoot(None, 0));
        for pushes in (1..=tuning.pushes).filter(|_| chip.can_push()) {
            for index in 0..(TAU / step).ceil() as u32 {
                sweep.shots.push(sweep.shoot(Some(Vec2::from_angle(f64::from(index) * step)), pushes));
            }
            if sweep.best().score > 0.0 {
                break;
            }
        }
        sweep
    }

    /// The first of the best, so that it waits on a tie.
    pub fn best(&self) -> &Shot {
        self.shots.iter().fold(&self.shots[0], |best, shot| if shot.score > best.score { shot } else { best })
    }

    /// Takes so many pushes in a row as one strong push.
    fn shoot(&self, heading: Option<Vec2>, pushes: usize) -> Shot {
        let mut chip = *self.chip;
        (0..pushes).for_each(|_| chip.radius *= (1.0 - PUSH_SHARE).sqrt());
        let strength = 1.0 + (pushes as f64 - 1.0) * self.tuning.later_push;
        chip.body.velocity += heading.unwrap_or(Vec2::ZERO) * (strength * PUSH_SPEED);

        // Three cases: straight on until a wall, and mirrored in the wall ahead on each axis.
        let walls = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].map(|axis| self.mirror(&chip, axis));
        let wall_time = walls.iter().flatten().fold(f64::INFINITY, |soonest, (time, _)| soonest.min(*time));
        let time = self.tuning.horizon.min(wall_time);
        let mut shot = Shot { heading, body: chip.body, rebound: None, target: None, time, score: 0.0 };
        self.follow(&mut shot, chip.body, chip.radius, 0.0);
        if shot.target.is_none() && wall_time < self.tuning.horizon {
            if self.edges == Edges::Deadly {
                return Shot { score: -1.0 / (1.0 + wall_time), ..shot };
            }
            shot.time = self.tuning.horizon;
            for (from, image) in walls.into_iter().flatten() {
                if self.follow(&mut shot, image, chip.radius, from) || from == wall_time && shot.target.is_none() {
                    shot.rebound = Some((from, image));
                }
            }
        }
        shot.score = shot.target.map_or(0.0, |target| self.worth(&chip, &target, pushes) / (1.0 + shot.time));
        shot
    }

    /// When a chip reaches the wall that it heads for along an axis, and its mirror image there, if that wall is near.
    fn mirror(&self, chip: &Entity, axis: Vec2) -> Option<(f64, Body)> {
        let outward = axis * chip.body.velocity.dot(axis).signum();
        let (Body { position, velocity }, speed) = (chip.body, chip.body.velocity.dot(outward));
        let distance = (chip.leeway().dot(axis) - position.dot(outward)).max(0.0);
        let image =
            Body { position: position + outward * (2.0 * distance), velocity: velocity - outward * (2.0 * speed) };
        let is_near = distance < self.tuning.wall_distance || self.edges == Edges::Deadly;
        (speed > 0.0 && is_near).then(|| (distance / speed, image))
    }

    /// Gives a shot the first collision along a line from some time on, if that is sooner than its own.
    fn follow(&self, shot: &mut Shot, line: Body, radius: f64, from: f64) -> bool {
        let hits = self.targets.iter().filter_map(|target| target.hit(line, radius, from));
        let first = hits.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(time, _)| *time < shot.time);
        first.inspect(|&(time, target)| (shot.time, shot.target) = (time, Some(target))).is_some()
    }

    /// The score of a collision at once. `chip` is as its pushes have left it.
    fn worth(&self, chip: &Entity, target: &Entity, pushes: usize) -> f64 {
        let (is_own, is_enemy) = (target.owner == chip.owner, target.owner.is_some() && target.owner != chip.owner);
        if !is_own && target.radius > chip.radius {
            return -1.0;
        }
        let is_on_course = self.shots.first().and_then(|wait| wait.target).is_some_and(|ahead| ahead.id == target.id);
        let is_wasted = pushes > 0 && is_on_course && !is_enemy || self.chip.mass() - chip.mass() >= target.mass();
        let appeal = if is_own {
            0.5
        } else if is_enemy {
            2.0
        } else {
            1.0
        };
        // Equals only bounce.
        if is_wasted || target.radius == chip.radius { 0.0 } else { appeal * target.radius }
    }
}
