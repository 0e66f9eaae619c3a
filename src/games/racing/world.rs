//! The exact physics of one turn. The referee plays it, and bots use it to follow the race.

use super::rules::*;
use super::{League, Track};
use crate::math::{Vec2, trig};
use crate::physics::{self, Body};
use std::ops::Range;

/// What a pod does with its engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Up to the league's maximum.
    Thrust(u8),
    /// Once a race, a far stronger thrust. After that, the league's maximum.
    Boost,
    /// Ten times the mass for this turn, and no thrust for four.
    Shield,
}

/// One pod's orders for one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command {
    /// The point to turn toward, in whole coordinates.
    pub target: Vec2,
    /// The engine.
    pub power: Power,
}

/// One pod. Between turns its position and velocity are whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pod {
    /// Where it is and how it moves.
    pub body: Body,
    /// In radians, never rounded or folded into a range. Unset until it first turns, which it then does freely.
    pub heading: Option<f64>,
    /// How many checkpoints it has passed.
    pub passed: usize,
    /// When it passed the last of them, in turns since the start.
    pub passed_at: f64,
    /// Whether it has used its boost.
    pub boost_spent: bool,
    /// For how many more turns its shield keeps the engine off.
    pub engine_off: u8,
    /// The thrust that it got on the latest turn.
    pub thrust: f64,
}

impl Pod {
    /// Whether it raised its shield on this turn. Only ever true between [`World::steer`] and [`World::travel`].
    pub fn is_heavy(&self) -> bool {
        self.engine_off == SHIELD_TURNS
    }

    /// How far it is from its next checkpoint.
    pub fn distance_to_go(&self, track: &Track) -> f64 {
        self.body.position.distance(track.next(self.passed))
    }

    /// Greater for the pod in front: by checkpoints passed, then by nearness to the next, or by who finished first.
    pub fn standing(&self, track: &Track) -> (usize, f64) {
        (self.passed, if self.passed == track.finish() { -self.passed_at } else { -self.distance_to_go(track) })
    }

    fn steer(&mut self, command: Command, league: League) {
        let thrust = match command.power {
            Power::Thrust(thrust) => thrust.into(),
            Power::Boost if std::mem::replace(&mut self.boost_spent, true) => league.max_thrust().into(),
            Power::Boost => BOOST_THRUST,
            Power::Shield => {
                self.engine_off = SHIELD_TURNS;
                0.0
            }
        };
        if command.target == self.body.position {
            return;
        }
        let wanted = (command.target - self.body.position).angle();
        let heading = match self.heading.map(|heading| (heading, trig::shortest_turn(heading, wanted))) {
            Some((heading, turn)) if turn.abs() > MAX_ROTATION => heading + MAX_ROTATION.copysign(turn),
            // Assigned, not added: the sum can differ in the last bit, and real games show it.
            _ => wanted,
        };
        self.heading = Some(heading);
        self.thrust = if self.engine_off > 0 { 0.0 } else { thrust };
        self.body.velocity += Vec2::from_angle(heading) * self.thrust;
    }
}

/// A bounce between two pods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The fraction of the turn that had passed.
    pub time: f64,
    /// The higher-numbered pod, then the other.
    pub pods: [usize; 2],
    /// In mass times units per turn.
    pub impulse: f64,
}

/// Ends a turn in which pods pinch each other for ever. Real games stay in single figures.
const MAX_CONTACTS: usize = 256;

/// Where a pod's checkpoint segment starts, and at what fraction of the turn.
type Mark = (Vec2, f64);

/// The pods on a track. The first team's pods come first.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// The track, with the laps that count.
    pub track: Track,
    /// The rules in force.
    pub league: League,
    /// How many turns have been played.
    pub turn: usize,
    /// Each team's turns left to pass a checkpoint.
    pub clocks: [i32; 2],
    pods: [Pod; 4],
}

impl World {
    /// The starting grid: a line across checkpoint 0, with the first team on the inside.
    pub fn new(track: Track, league: League) -> Self {
        let (start, forward) = (track.checkpoints()[0], (track.next(0) - track.checkpoints()[0]).unit());
        let pods = [500.0, -500.0, 1500.0, -1500.0].map(|offset| {
            let position = (start + Vec2::new(forward.y, -forward.x) * offset).round();
            Pod { body: Body { position, velocity: Vec2::ZERO }, ..Pod::default() }
        });
        Self { track, league, turn: 0, clocks: [CLOCK; 2], pods }
    }

    /// The pods in play.
    pub fn pods(&self) -> &[Pod] {
        &self.pods[..2 * self.league.team_size()]
    }

    /// The pods in play, to place them.
    pub fn pods_mut(&mut self) -> &mut [Pod] {
        &mut self.pods[..2 * self.league.team_size()]
    }

    /// The indices of a team's pods.
    pub fn team(&self, team: usize) -> Range<usize> {
        team * self.league.team_size()..(team + 1) * self.league.team_size()
    }

    /// The index of the pod that leads a team; the first on a tie.
    pub fn leader(&self, team: usize) -> usize {
        let standing = |pod: usize| self.pods[pod].standing(&self.track);
        let Range { start: first, end } = self.team(team);
        if standing(end - 1) > standing(first) { end - 1 } else { first }
    }

    /// The first half of a turn: pods turn and thrust. A pod with no command does neither.
    pub fn steer(&mut self, commands: &[Option<Command>; 4]) {
        let league = self.league;
        for (pod, command) in self.pods_mut().iter_mut().zip(commands) {
            pod.thrust = 0.0;
            if let Some(command) = command {
                pod.steer(*command, league);
            }
        }
    }

    /// The second half of a turn: pods move, bounce, slow down and pass checkpoints. `on_contact` sees each bounce,
    /// with the pods as they are just after it.
    pub fn travel(&mut self, mut on_contact: impl FnMut(Contact, &[Pod])) {
        let before = self.pods;
        let mut marks: [Mark; 4] = self.pods.map(|pod| (pod.body.position, 0.0));
        let mut left = 1.0;
        for _ in 0..MAX_CONTACTS {
            let Some((delay, pods)) = self.first_contact(left) else { break };
            self.glide(delay);
            left -= delay;
            let impulse = self.bounce(pods);
            on_contact(Contact { time: 1.0 - left, pods, impulse }, self.pods());
            if left <= 0.0 {
                break;
            }
            for pod in pods {
                self.test_checkpoint(pod, marks[pod], 1.0 - left);
                marks[pod] = (self.pods[pod].body.position, 1.0 - left);
            }
        }
        self.glide(left);
        for (index, mark) in marks.into_iter().enumerate().take(self.pods().len()) {
            let pod = &mut self.pods[index];
            pod.body = Body { position: pod.body.position.round(), velocity: (pod.body.velocity * FRICTION).trunc() };
            self.test_checkpoint(index, mark, 1.0);
        }
        for team in 0..2 {
            let progressed = self.team(team).any(|pod| self.pods[pod].passed > before[pod].passed);
            self.clocks[team] = if progressed { CLOCK } else { self.clocks[team] - 1 };
        }
        self.end_turn();
    }

    /// The last step of [`World::travel`]. It will do alone for one who is about to be told where the pods went.
    pub(super) fn end_turn(&mut self) {
        self.pods_mut().iter_mut().for_each(|pod| pod.engine_off = pod.engine_off.saturating_sub(1));
        self.turn += 1;
    }

    /// The earliest contact within `left` of a turn. Of two at the same time, the lower-numbered pair goes first.
    fn first_contact(&self, left: f64) -> Option<(f64, [usize; 2])> {
        let count = if self.league.has_collisions() { self.pods().len() } else { 0 };
        let mut first = None;
        let mut deadline = left;
        for a in (1..count).rev() {
            for b in (0..a).rev() {
                let time = physics::contact_time(self.pods[a].body, self.pods[b].body, CONTACT_DISTANCE);
                if let Some(time) = time.filter(|time| *time <= deadline) {
                    (first, deadline) = (Some((time, [a, b])), time);
                }
            }
        }
        first
    }

    fn glide(&mut self, time: f64) {
        for pod in self.pods_mut() {
            pod.body.position += pod.body.velocity * time;
        }
    }

    fn bounce(&mut self, pair: [usize; 2]) -> f64 {
        let [a, b] = self.pods.get_disjoint_mut(pair).expect("a contact is between two pods");
        let inverse_masses = [&a, &b].map(|pod| if pod.is_heavy() { SHIELD_INVERSE_MASS } else { 1.0 });
        physics::bounce([&mut a.body, &mut b.body], inverse_masses, CONTACT_DISTANCE, MIN_IMPULSE)
    }

    /// Credits the next checkpoint if the straight line from the mark enters it. That line ends on the rounded
    /// position, so it is not quite the true path, and it is the line that counts.
    fn test_checkpoint(&mut self, index: usize, (from, since): Mark, now: f64) {
        let pod = &mut self.pods[index];
        let (to, checkpoint) = (pod.body.position, self.track.next(pod.passed));
        if pod.passed < self.track.finish() && physics::segment_enters(from, to, checkpoint, CHECKPOINT_RADIUS) {
            let (path, centre) =
                (Body { position: from, velocity: to - from }, Body { position: checkpoint, velocity: Vec2::ZERO });
            let entry = physics::contact_time(path, centre, CHECKPOINT_RADIUS).unwrap_or(1.0);
            pod.passed += 1;
            pod.passed_at = self.turn as f64 + since + entry * (now - since);
        }
    }
}
