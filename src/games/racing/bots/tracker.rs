//! Following a race from what the protocol shows.

use super::course::Course;
use super::deduction::deduce_powers;
use crate::games::racing::rules::*;
use crate::games::racing::{Answer, Command, Observation, Opening, Options, Pod, PodReport, Power, Track, World};
use crate::math::{Vec2, trig};
use crate::physics;

/// A bot's belief about the race, with its own team first.
///
/// Each turn it plays its own commands on the exact physics, and then corrects the result by what it sees. So it knows
/// its own headings to the last bit, its shields and boosts, the laps and the clocks, and it recovers when pods jump.
#[derive(Clone, Debug)]
pub struct Tracker {
    world: World,
    /// In the one-pod leagues, once the first turn has shown the grid.
    course: Option<Course>,
    has_observed: bool,
    played: [Option<Command>; 4],
}

impl Tracker {
    /// A belief that waits for its first observation.
    pub fn new(options: &Options, opening: &Opening) -> Self {
        let track = opening.0.clone().unwrap_or_else(|| Track::unchecked(options.laps.unwrap_or(LAPS), [FIELD * 0.5]));
        Self { world: World::new(track, options.league), course: None, has_observed: false, played: [None; 4] }
    }

    /// The race as the bot believes it to be.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Takes in the commands that the bot's pods were given.
    pub fn played(&mut self, answer: &Answer) {
        self.played.iter_mut().zip(&answer.0).for_each(|(slot, command)| *slot = Some(*command));
    }

    /// Moves on to the turn that the observation shows.
    pub fn observe(&mut self, observation: &Observation) {
        let before = self.world.clone();
        let is_first = !std::mem::replace(&mut self.has_observed, true);
        if !is_first {
            self.simulate();
        }
        match *observation {
            Observation::TwoPods(reports) => self.correct_from_reports(&before, &reports),
            Observation::OnePod { position, checkpoint, degrees_off, opponent } => {
                self.correct_from_positions(&before, [position, opponent], is_first);
                self.learn_course(&before, checkpoint);
                let seen = (checkpoint - position).angle() - f64::from(degrees_off).to_radians();
                let own = &mut self.world.pods_mut()[0];
                own.heading = own.heading.map(|heading| reconcile(heading, seen));
            }
        }
        if !is_first {
            self.infer_hidden(&before);
        }
    }

    /// As [`Tracker::observe`], and also tells from the last turn's bounces which opponents shielded or boosted.
    /// The one-pod leagues show too little for that.
    pub fn observe_closely(&mut self, observation: &Observation) {
        let (before, played) = (self.world.clone(), self.played);
        self.observe(observation);
        if before.league.team_size() == 2 && self.world.turn > before.turn {
            deduce_powers(&before, played, &mut self.world);
        }
    }

    /// Plays the last turn, supposing that the opponent's pods pushed straight on as they had before.
    fn simulate(&mut self) {
        let mut commands = std::mem::take(&mut self.played);
        if self.world.league.team_size() == 2 {
            // The reports give every position and velocity, so only its own headings and engines are worth playing.
            self.world.steer(&commands);
            return self.world.end_turn();
        }
        for index in self.world.team(1) {
            let pod = &self.world.pods()[index];
            commands[index] = pod.heading.map(|heading| Command {
                target: pod.body.position + Vec2::from_angle(heading),
                power: Power::Thrust(self.world.league.max_thrust()),
            });
        }
        self.world.steer(&commands);
        self.world.travel(|_, _| {});
    }

    fn correct_from_reports(&mut self, before: &World, reports: &[PodReport; 4]) {
        let track = &before.track;
        let count = track.checkpoints().len();
        for (index, (pod, report)) in self.world.pods_mut().iter_mut().zip(reports).enumerate() {
            let passed = before.pods()[index].passed;
            let gained = (report.next + count - track.next_index(passed)) % count;
            pod.passed = (passed + gained).min(track.finish() - 1);
            pod.body = report.body;
            let seen = (report.degrees >= 0).then(|| f64::from(report.degrees).to_radians());
            let known = pod.heading.filter(|_| index < 2);
            pod.heading = seen.map(|seen| known.map_or(seen, |known| reconcile(known, seen)));
        }
    }

    /// Derives velocities: a pod that ends up further on than expected was moving faster by as much.
    fn correct_from_positions(&mut self, before: &World, positions: [Vec2; 2], is_first: bool) {
        // More than any thrust or bounce explains: the pod was moved.
        const JUMP: f64 = 3000.0;
        // A smaller change of velocity is mostly rounding, and says little about the heading.
        const CLEAR_THRUST: f64 = 20.0;
        for (pod, position) in self.world.pods_mut().iter_mut().zip(positions) {
            let surprise = position - std::mem::replace(&mut pod.body.position, position);
            if !is_first && surprise.length() < JUMP {
                pod.body.velocity = (pod.body.velocity + surprise * FRICTION).round();
            }
        }
        if let Some(push) = self.push(before, 1).filter(|push| !is_first && push.length() > CLEAR_THRUST) {
            self.world.pods_mut()[1].heading = Some(push.angle());
        }
    }

    fn learn_course(&mut self, before: &World, checkpoint: Vec2) {
        let [own, opponent] = [0, 1].map(|pod| self.world.pods()[pod].body.position);
        let course = self.course.get_or_insert_with(|| Course::new(own.lerp(opponent, 0.5), before.track.laps()));
        if course.learn(checkpoint) {
            self.world.track = course.track();
        }
        let (passed, track) = (course.passed(), self.world.track.clone());
        // The opponent's checkpoints are never shown, and one that leads on lap one passes some that are not yet known.
        // So it is credited with any of its next few that it flies through.
        const MOST_MISSED: usize = 3;
        let Pod { body, passed: credited, .. } = before.pods()[1];
        let flew_through =
            |passed: &usize| physics::segment_enters(body.position, opponent, track.next(*passed), CHECKPOINT_RADIUS);
        let reach = MOST_MISSED.min(track.checkpoints().len() - 1);
        let credited = (credited..credited + reach).find(flew_through).map_or(credited, |passed| passed + 1);
        self.world.pods_mut()[0].passed = passed;
        self.world.pods_mut()[1].passed = credited.min(track.finish() - 1);
    }

    /// Works out the clocks, and which of the opponent's boosts are spent.
    fn infer_hidden(&mut self, before: &World) {
        for team in 0..2 {
            let progressed = self.world.team(team).any(|pod| self.world.pods()[pod].passed > before.pods()[pod].passed);
            self.world.clocks[team] = if progressed { CLOCK } else { before.clocks[team] - 1 };
        }
        for pod in self.world.team(1) {
            let boosted = self.push(before, pod).is_some_and(|push| push.length() > BOOST_THRUST * 0.75);
            self.world.pods_mut()[pod].boost_spent |= boosted;
        }
    }

    /// The thrust that a pod got on the last turn, unless it was near enough to another to have bounced.
    fn push(&self, before: &World, pod: usize) -> Option<Vec2> {
        let (from, to) = (before.pods(), self.world.pods());
        let gap = |pods: &[Pod], other: usize| pods[other].body.position - pods[pod].body.position;
        // Pods that bounce move apart again, so the straight line between the two gaps can miss by this much.
        let reach = CONTACT_DISTANCE + BOOST_THRUST;
        let came_near =
            |other: usize| other != pod && physics::segment_enters(gap(from, other), gap(to, other), Vec2::ZERO, reach);
        let may_have_bounced = before.league.has_collisions() && before.turn > 0 && (0..from.len()).any(came_near);
        (!may_have_bounced).then(|| to[pod].body.position - from[pod].body.position - from[pod].body.velocity)
    }
}

/// Keeps an exactly known heading while it agrees with the one seen, which is rounded to a degree.
fn reconcile(known: f64, seen: f64) -> f64 {
    if trig::shortest_turn(known, seen).abs().to_degrees() <= 0.501 { known } else { seen }
}
