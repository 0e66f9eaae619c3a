//! What happens inside a turn, found by playing it again.

use crate::games::racing::rules::BOOST_THRUST;
use crate::games::racing::{Contact, Pod, Power, Race};
use crate::math::{Vec2, trig};
use crate::physics::Body;

/// A contact, and where it was.
pub(super) struct Bounce {
    pub contact: Contact,
    /// Of the contact's two pods.
    pub centres: [Vec2; 2],
}

impl Bounce {
    /// Where the pods touched.
    pub fn point(&self) -> Vec2 {
        self.centres[0].lerp(self.centres[1], 0.5)
    }
}

/// One turn in slow motion. Fractions run from 0 at its start to 1 at its end.
pub(super) struct Motion<'a> {
    pub before: &'a Race,
    pub after: &'a Race,
    pub bounces: Vec<Bounce>,
    /// By pod: how the turn left it. `after` differs if someone then moved it by hand.
    pub arrivals: Vec<Body>,
}

impl<'a> Motion<'a> {
    /// The last turn of a history. Before the first turn, it is one in which nothing moves.
    pub fn last_of(history: &'a [Race]) -> Self {
        let (before, after) = (&history[history.len().saturating_sub(2)], &history[history.len() - 1]);
        let mut bounces = Vec::new();
        let mut world = before.world().clone();
        if history.len() > 1 {
            world.steer(after.played());
            world.travel(|contact, pods| {
                bounces.push(Bounce { contact, centres: contact.pods.map(|pod| pods[pod].body.position) });
            });
        }
        Self { before, after, bounces, arrivals: world.pods().iter().map(|pod| pod.body).collect() }
    }

    /// When it starts, in turns since the start of the race.
    pub fn start(&self) -> f64 {
        self.after.world().turn as f64 - 1.0
    }

    /// A pod before the turn and after it.
    pub fn pod(&self, pod: usize) -> [&'a Pod; 2] {
        [self.before, self.after].map(|race| &race.world().pods()[pod])
    }

    pub fn seat_of(&self, pod: usize) -> usize {
        pod / self.after.world().league.team_size()
    }

    /// The corners of a pod's path, each with its fraction: the start, its bounces and the rounded end.
    pub fn corners(&self, pod: usize) -> impl Iterator<Item = (f64, Vec2)> + '_ {
        let bounces = self.bounces.iter().filter_map(move |Bounce { contact, centres }| {
            contact.pods.iter().position(|party| *party == pod).map(|party| (contact.time, centres[party]))
        });
        let (start, end) = (self.pod(pod)[0].body.position, self.arrivals[pod].position);
        [(0.0, start)].into_iter().chain(bounces).chain([(1.0, end)])
    }

    pub fn position(&self, pod: usize, fraction: f64) -> Vec2 {
        let mut legs = self.corners(pod).zip(self.corners(pod).skip(1));
        match legs.find(|(_, (until, _))| fraction < *until) {
            Some(((since, from), (until, to))) => from.lerp(to, (fraction - since) / (until - since)),
            None => self.pod(pod)[1].body.position,
        }
    }

    /// Whether a pod was put somewhere else once the turn was over.
    pub fn was_moved(&self, pod: usize) -> bool {
        self.arrivals[pod].position != self.pod(pod)[1].body.position
    }

    pub fn velocity(&self, pod: usize, fraction: f64) -> Vec2 {
        let [before, after] = self.pod(pod).map(|pod| pod.body.velocity);
        if fraction < 1.0 { before.lerp(self.arrivals[pod].velocity, fraction) } else { after }
    }

    /// A pod that has not turned yet is shown facing its next checkpoint.
    pub fn heading(&self, pod: usize, fraction: f64) -> f64 {
        let track = &self.after.world().track;
        let [from, to] = self
            .pod(pod)
            .map(|pod| pod.heading.unwrap_or_else(|| (track.next(pod.passed) - pod.body.position).angle()));
        to - trig::shortest_turn(from, to) * (1.0 - fraction)
    }

    /// When a pod passed a checkpoint on this turn, in turns since the start of the race.
    pub fn passed_at(&self, pod: usize) -> Option<f64> {
        let [before, after] = self.pod(pod);
        (after.passed > before.passed).then_some(after.passed_at)
    }

    pub fn has_boosted(&self, pod: usize) -> bool {
        self.pod(pod)[1].thrust == BOOST_THRUST
    }

    pub fn has_shielded(&self, pod: usize) -> bool {
        self.after.played()[pod].is_some_and(|command| command.power == Power::Shield)
    }
}
