//! Playing by simple rules. Searching bots also use these to play out their trials, and as a guess at the opponent.

use super::Tracker;
use crate::game::{Bot, Effort};
use crate::games::bits::rules::{FIELD, MAX_POWER, MAX_THRUST, WIZARDS, goal_of, team};
use crate::games::bits::{Answer, Bits, Command, Observation, Opening, Options, Spell, World};
use crate::math::Vec2;
use crate::params::params;

/// A shot is on target if it crosses the goal line this near to the middle, which clears the poles.
const ON_TARGET: f64 = 1400.0;

params! {
    /// The numbers in the rules.
    pub struct Habits in "Playing" {
        /// How many turns of its own velocity, and of the snaffle's, it allows for when it aims.
        drift: f64 = 1.0, "Drift allowance".slider(0, 4).limits(0, 20).unit("turns").featured();
        /// It casts Flipendo on a snaffle this near that lies between it and the goal. At 0 it never casts.
        flipendo_range: f64 = 4000.0, "Flipendo range".slider(0, 8000).limits(0, 20_000).unit("units").featured();
        /// Whether its wizards go for different snaffles.
        share: bool = true, "Share the work".featured();
    }
}

impl Habits {
    /// The same rules without spells.
    pub const MUNDANE: Self = Self { drift: 1.0, flipendo_range: 0.0, share: true };

    /// The snaffle that each of a seat's wizards goes for.
    pub fn quarries(&self, world: &World, seat: usize) -> [Option<usize>; 2] {
        let wizards = team(seat);
        let mut quarries = wizards.map(|wizard| world.held[wizard].or_else(|| world.nearest(wizard, world.in_play())));
        if let Some(both) = quarries[0].filter(|_| self.share && quarries[0] == quarries[1]) {
            let farther = usize::from(world.separation(wizards[1], both) >= world.separation(wizards[0], both));
            let others = world.in_play().filter(|snaffle| *snaffle != both);
            quarries[farther] = world.nearest(wizards[farther], others).or(Some(both));
        }
        quarries
    }

    /// The commands of a seat's wizards.
    pub fn commands(&self, world: &World, seat: usize) -> [Command; 2] {
        let quarries = self.quarries(world, seat);
        let mut can_cast = world.magic[seat] >= Spell::Flipendo.cost(world.options.version);
        team(seat).map(|wizard| match self.shot(world, wizard).filter(|_| can_cast) {
            Some(snaffle) => {
                can_cast = false;
                Command::Cast(Spell::Flipendo, snaffle)
            }
            None => self.pursue(world, wizard, quarries[wizard % 2]),
        })
    }

    /// The commands of all four wizards.
    pub fn for_all(&self, world: &World) -> [Command; WIZARDS] {
        let [[first, second], [third, fourth]] = [0, 1].map(|seat| self.commands(world, seat));
        [first, second, third, fourth]
    }

    /// Throws at the goal, or flies to a snaffle.
    fn pursue(&self, world: &World, wizard: usize, quarry: Option<usize>) -> Command {
        let (goal, drift) = (goal_of(wizard / 2), world.bodies[wizard].velocity * self.drift);
        if world.held[wizard].is_some() {
            return Command::Throw((goal - drift).round(), MAX_POWER);
        }
        let aim = quarry.map_or(goal, |snaffle| world.position(snaffle) + world.bodies[snaffle].velocity * self.drift);
        Command::Move((aim - drift).round(), MAX_THRUST)
    }

    /// A snaffle that will lie between an empty-handed wizard and the goal on the next turn, when a spell first acts.
    fn shot(&self, world: &World, wizard: usize) -> Option<usize> {
        if self.flipendo_range == 0.0 || world.held[wizard].is_some() {
            return None;
        }
        let next = |id: usize| world.position(id) + world.bodies[id].velocity;
        let is_lined_up = |snaffle: &usize| {
            let (from, line): (Vec2, Vec2) = (next(*snaffle), next(*snaffle) - next(wizard));
            let steps = (goal_of(wizard / 2).x - from.x) / line.x;
            let is_on_target = steps > 0.0 && (from.y + line.y * steps - FIELD.y / 2.0).abs() <= ON_TARGET;
            is_on_target && line.length() <= self.flipendo_range && !world.is_held(*snaffle)
        };
        let is_pushing = world.charms[wizard][Spell::Flipendo as usize].is_some();
        world.nearest(wizard, world.in_play().filter(is_lined_up)).filter(|_| !is_pushing)
    }
}

/// The bot that follows its [`Habits`] and nothing else.
#[derive(Clone, Debug)]
pub struct Rookie(Tracker);

impl Bot<Bits> for Rookie {
    type Params = Habits;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Tracker::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, habits: &Habits, _: Effort) -> Answer {
        Answer(habits.commands(self.0.world(), self.0.seat()))
    }

    fn played(&mut self, answer: &Answer) {
        self.0.played(answer);
    }
}
