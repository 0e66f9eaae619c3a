//! A person at the controls of a team's first pod. The rookie's rules drive the other.

use super::bots::{Habits, Tracker};
use super::rules::MAX_ROTATION;
use super::{Answer, Command, Opening, Options, Pod, Power, Racing};
use crate::error::Result;
use crate::game::{Input, Protocol};
use crate::math::Vec2;
use serde::Deserialize;

/// How far ahead a steered pod aims. Targets are whole numbers, so a near one would bend the heading.
const AIM_DISTANCE: f64 = 100_000.0;

/// What a person is doing when a turn is played.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Controls {
    /// From -1, hard left, to 1, hard right.
    pub steer: f64,
    /// A point to turn toward, instead of steering.
    pub aim: Option<Vec2>,
    /// Whether the engine is at full thrust, or off.
    pub thrust: bool,
    /// It overrides thrust.
    pub boost: bool,
    /// It overrides both, in the leagues that have shields.
    pub shield: bool,
}

/// Turns controls into answers. Like a bot, it knows only what its seat reads.
#[derive(Clone, Debug)]
pub struct Driver {
    options: Options,
    opening: Opening,
    tracker: Tracker,
}

impl Driver {
    /// Takes the seat's input for the first turn.
    pub fn new(options: Options, input: &str) -> Result<Self> {
        let mut bytes = input.as_bytes();
        let mut input = Input::new(&mut bytes);
        let opening = Racing::read_opening(&options, &mut input)?;
        let mut tracker = Tracker::new(&options, &opening);
        tracker.observe(&Racing::read_observation(&options, &opening, &mut input)?);
        Ok(Self { options, opening, tracker })
    }

    /// Takes the seat's input for each later turn.
    pub fn observe(&mut self, input: &str) -> Result<()> {
        let observation =
            Racing::read_observation(&self.options, &self.opening, &mut Input::new(&mut input.as_bytes()))?;
        self.tracker.observe(&observation);
        Ok(())
    }

    /// The team's answer for the turn last observed.
    pub fn answer(&mut self, controls: Controls) -> Answer {
        let world = self.tracker.world();
        let teammates = world.team(0).skip(1).map(|pod| Habits::default().command(world, 0, pod));
        let answer = Answer([self.command(controls)].into_iter().chain(teammates).collect());
        self.tracker.played(&answer);
        answer
    }

    /// The person's pod.
    pub fn pod(&self) -> &Pod {
        &self.tracker.world().pods()[0]
    }

    /// Where that pod must go.
    pub fn checkpoint(&self) -> Vec2 {
        self.tracker.world().track.next(self.pod().passed)
    }

    /// Whether the league has shields.
    pub fn can_shield(&self) -> bool {
        self.options.league.has_shields()
    }

    fn command(&self, Controls { steer, aim, thrust, boost, shield }: Controls) -> Command {
        let position = self.pod().body.position;
        let heading = self.pod().heading.unwrap_or_else(|| (self.checkpoint() - position).angle());
        let ahead = position + Vec2::from_angle(heading + steer.clamp(-1.0, 1.0) * MAX_ROTATION) * AIM_DISTANCE;
        let power = if shield && self.can_shield() {
            Power::Shield
        } else if boost {
            Power::Boost
        } else {
            Power::Thrust(if thrust { self.options.league.max_thrust() } else { 0 })
        };
        Command { target: aim.unwrap_or(ahead).round(), power }
    }
}
