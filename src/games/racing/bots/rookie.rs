//! Driving by simple rules. Searching bots also use these for a first plan, and as a guess at the opponent.

use super::Tracker;
use crate::game::{Bot, Effort};
use crate::games::racing::rules::{CHECKPOINT_RADIUS, CONTACT_DISTANCE};
use crate::games::racing::{Answer, Command, Observation, Opening, Options, Pod, Power, Racing, Roles, World};
use crate::math::Vec2;
use crate::params::params;
use crate::physics;

params! {
    /// The numbers in the rules.
    pub struct Habits in "Driving" {
        /// How many turns of its present velocity it allows for when it aims.
        drift: f64 = 3.0, "Drift allowance".slider(0, 6).limits(0, 20).unit("turns").featured();
        /// How early it turns toward the next checkpoint when it will coast through this one.
        cornering: f64 = 3.0, "Early turn".slider(0, 6).limits(0, 20).unit("turns").featured();
        /// The least distance to a checkpoint straight ahead for which it spends the boost.
        boost_distance: f64 = 5000.0, "Boost distance".slider(0, 15000).limits(0, 20000).unit("units").featured();
        /// Whether the pod behind blocks the opponent's runner instead of racing.
        block: bool = true, "Use a blocker";
        /// The blocker shields against a hit at this speed or more.
        shield_speed: f64 = 300.0, "Shield speed".slider(0, 1500).limits(0, 10000).unit("units a turn");
        /// The blocker goes for a checkpoint itself when the team's clock is this low.
        rescue: usize = 40, "Rescue the clock".slider(0, 100).unit("turns");
    }
}

impl Habits {
    /// The command for one pod of a team.
    pub fn command(&self, world: &World, team: usize, index: usize) -> Command {
        let may_block = self.block && world.clocks[team] > self.rescue as i32;
        if may_block && Roles::of(world, team).blocker == Some(index) {
            self.intercept(world, index, world.leader(1 - team))
        } else {
            self.run(world, &world.pods()[index])
        }
    }

    fn run(&self, world: &World, pod: &Pod) -> Command {
        let (position, checkpoint) = (pod.body.position, world.track.next(pod.passed));
        let coasted = position + pod.body.velocity * (self.cornering * 0.8);
        if physics::segment_enters(position, coasted, checkpoint, CHECKPOINT_RADIUS * 0.8) {
            return Command { target: world.track.next(pod.passed + 1), power: Power::Thrust(0) };
        }
        let command = self.drive(world, pod, checkpoint);
        let is_lined_up = alignment(pod, checkpoint) > 0.995 && pod.engine_off == 0;
        if is_lined_up && !pod.boost_spent && position.distance(checkpoint) >= self.boost_distance {
            return Command { power: Power::Boost, ..command };
        }
        command
    }

    fn intercept(&self, world: &World, index: usize, prey: usize) -> Command {
        let post = Roles::ambush(world, index, prey, 0.0);
        let (pod, prey) = (&world.pods()[index], &world.pods()[prey]);
        // It charges once the runner is heading for its checkpoint and is about this close.
        const CHARGE_DISTANCE: f64 = 4000.0;
        let is_charging = post == prey.passed && pod.body.position.distance(prey.body.position) < CHARGE_DISTANCE;
        let goal =
            if is_charging { prey.body.position + prey.body.velocity * self.drift } else { world.track.next(post) };
        let command = self.drive(world, pod, goal);
        let is_about_to_hit =
            physics::contact_time(pod.body, prey.body, CONTACT_DISTANCE).is_some_and(|time| time <= 1.0);
        if is_about_to_hit
            && world.league.has_shields()
            && pod.body.velocity.distance(prey.body.velocity) >= self.shield_speed
        {
            return Command { power: Power::Shield, ..command };
        }
        command
    }

    /// Aims against the drift, and pushes in full within 60 degrees of that aim and not at all beyond 90.
    fn drive(&self, world: &World, pod: &Pod, goal: Vec2) -> Command {
        let target = (goal - pod.body.velocity * self.drift).round();
        let thrust = (alignment(pod, target) * 2.0).clamp(0.0, 1.0) * f64::from(world.league.max_thrust());
        Command { target, power: Power::Thrust(thrust as u8) }
    }
}

/// The cosine of the angle between a pod's heading and a point. A pod that can still turn freely faces everything.
pub fn alignment(pod: &Pod, point: Vec2) -> f64 {
    pod.heading.map_or(1.0, |heading| Vec2::from_angle(heading).dot((point - pod.body.position).unit()))
}

/// The bot that follows its [`Habits`] and nothing else.
#[derive(Clone, Debug)]
pub struct Rookie(Tracker);

impl Bot<Racing> for Rookie {
    type Params = Habits;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Tracker::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, habits: &Habits, _: Effort) -> Answer {
        let world = self.0.world();
        Answer(world.team(0).map(|pod| habits.command(world, 0, pod)).collect())
    }

    fn played(&mut self, answer: &Answer) {
        self.0.played(answer);
    }
}
