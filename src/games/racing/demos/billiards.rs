//! Circles of any mass bouncing off each other, off poles and off walls, one event after another.

use super::{SIZE, Timeline, chalk};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::{CONTACT_DISTANCE, MIN_IMPULSE, POD_RADIUS};
use crate::math::Vec2;
use crate::physics::{self, Body};

pub const POLE_RADIUS: f64 = 300.0;
pub const NAMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
/// Stops a ball that is wedged between two things from bouncing for ever.
pub const MAX_EVENTS: usize = 100;

pub fn ink(ball: usize) -> Ink {
    Ink::Seat(ball % 4)
}

/// What a ball can hit.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Ball(usize),
    Pole(Vec2),
    /// With the direction that leads into it.
    Wall(Vec2),
}

pub struct Event {
    pub time: f64,
    pub ball: usize,
    pub obstacle: Obstacle,
    pub impulse: f64,
    /// Where the two touch.
    pub point: Vec2,
    /// Every ball, just afterwards.
    pub after: Vec<Body>,
}

/// All that is not a ball's motion.
pub struct Table {
    pub masses: Vec<f64>,
    pub poles: Vec<Vec2>,
    pub has_walls: bool,
}

impl Table {
    pub fn play(&self, start: Vec<Body>, duration: f64) -> Shot {
        let (mut balls, mut time, mut events) = (start.clone(), 0.0, Vec::new());
        while let Some((delay, ball, obstacle)) = self.first_hit(&balls).filter(|hit| time + hit.0 <= duration) {
            time += delay;
            if events.len() == MAX_EVENTS {
                return Shot { start, events, duration: time };
            }
            balls = glide(&balls, delay);
            let (impulse, toward) = self.bounce(&mut balls, ball, obstacle);
            let point = balls[ball].position + toward * POD_RADIUS;
            events.push(Event { time, ball, obstacle, impulse, point, after: balls.clone() });
        }
        Shot { start, events, duration }
    }

    fn first_hit(&self, balls: &[Body]) -> Option<(f64, usize, Obstacle)> {
        let walls = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|side| Obstacle::Wall(side.into()));
        let fixed = self.poles.iter().copied().map(Obstacle::Pole).chain(walls.into_iter().filter(|_| self.has_walls));
        let hits = (0..balls.len()).flat_map(|ball| {
            let obstacles = (ball + 1..balls.len()).map(Obstacle::Ball).chain(fixed.clone());
            obstacles.filter_map(move |obstacle| Some((delay(balls, ball, obstacle)?, ball, obstacle)))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Returns the impulse, and the direction from the ball to what it hit.
    fn bounce(&self, balls: &mut [Body], ball: usize, obstacle: Obstacle) -> (f64, Vec2) {
        let mass = self.masses[ball];
        match obstacle {
            Obstacle::Ball(other) => {
                let toward = (balls[other].position - balls[ball].position).unit();
                let pair = balls.get_disjoint_mut([ball, other]).expect("a ball does not hit itself");
                (physics::bounce(pair, [1.0 / mass, 1.0 / self.masses[other]], CONTACT_DISTANCE, MIN_IMPULSE), toward)
            }
            Obstacle::Pole(centre) => {
                let (ball, mut pole) = (&mut balls[ball], at_rest(centre));
                let impulse =
                    physics::bounce([&mut *ball, &mut pole], [1.0 / mass, 0.0], POD_RADIUS + POLE_RADIUS, MIN_IMPULSE);
                // A pole does not give way, so the ball undoes any overlap alone.
                ball.position -= pole.position - centre;
                (impulse, (centre - ball.position).unit())
            }
            Obstacle::Wall(side) => {
                let change = 2.0 * balls[ball].velocity.dot(side);
                balls[ball].velocity -= side * change;
                (change * mass, side)
            }
        }
    }
}

fn at_rest(position: Vec2) -> Body {
    Body { position, velocity: Vec2::ZERO }
}

fn delay(balls: &[Body], ball: usize, obstacle: Obstacle) -> Option<f64> {
    let body = balls[ball];
    match obstacle {
        Obstacle::Ball(other) => physics::contact_time(body, balls[other], CONTACT_DISTANCE),
        Obstacle::Pole(centre) => physics::contact_time(body, at_rest(centre), POD_RADIUS + POLE_RADIUS),
        Obstacle::Wall(side) => {
            let (gap, speed) =
                (SIZE.dot(side).max(0.0) - body.position.dot(side) - POD_RADIUS, body.velocity.dot(side));
            (speed > 0.0).then(|| gap.max(0.0) / speed)
        }
    }
}

fn glide(balls: &[Body], time: f64) -> Vec<Body> {
    balls.iter().map(|ball| Body { position: ball.position + ball.velocity * time, ..*ball }).collect()
}

/// How the balls moved. Time is in turns.
pub struct Shot {
    pub start: Vec<Body>,
    pub events: Vec<Event>,
    pub duration: f64,
}

impl Shot {
    /// The events up to and including that time.
    pub fn past(&self, time: f64) -> &[Event] {
        &self.events[..self.events.partition_point(|event| event.time <= time)]
    }

    pub fn balls_at(&self, time: f64) -> Vec<Body> {
        let last = self.past(time).last();
        last.map_or_else(|| glide(&self.start, time), |event| glide(&event.after, time - event.time))
    }

    pub fn timeline(&self, seconds: f64) -> Timeline {
        let events = self.events.iter().map(|event| event.time);
        let mut stops: Vec<f64> = [0.0].into_iter().chain(events).chain([self.duration]).collect();
        stops.dedup();
        Timeline { stops, ticks: 200, seconds, ..Timeline::default() }
    }

    /// The balls, their whole paths, bolder where they have been, and a flash for each contact within `afterglow`.
    pub fn draw(&self, scene: &mut Scene, time: f64, afterglow: f64) {
        for (until, opacity) in [(self.duration, 0.22), (time, 0.6)] {
            for (ball, end) in self.balls_at(until).into_iter().enumerate() {
                let bends = self.past(until).iter().map(|event| event.after[ball]);
                let path = [self.start[ball]].into_iter().chain(bends).chain([end]).map(|body| body.position);
                scene.add(Layer::Trails, ink(ball), opacity, Figure::line(path.collect::<Vec<_>>(), chalk::LINE));
            }
        }
        for (ball, body) in self.balls_at(time).into_iter().enumerate() {
            chalk::ball(scene, body.position, ink(ball));
            chalk::label(scene, body.position, NAMES[ball], ink(ball));
        }
        for event in self.past(time) {
            let (centre, strength) = (event.point, 1.0 - (time - event.time) / afterglow);
            scene.add(Layer::Contacts, Ink::Flash, 0.8 * strength, Figure::Glow { centre, radius: 420.0 });
            scene.add(Layer::Contacts, Ink::Text, strength, Figure::Disc { centre, radius: 55.0 });
        }
    }
}
