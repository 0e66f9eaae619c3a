//! Throws and spells: one command, and then simple rules for everyone.

use super::planner::{Planner, aims};
use crate::games::bits::rules::{MAX_BODIES, MAX_POWER, team};
use crate::games::bits::{Command, Spell};
use crate::math::Vec2;

/// What followed from one command.
pub(super) struct Trial {
    pub command: Command,
    /// The mean worth of the turns, each counting less than the one before.
    pub score: f64,
    /// After each turn, where each body is.
    pub places: Vec<[Vec2; MAX_BODIES]>,
    /// For how many of those turns the snaffle that it is about began in play.
    pub flight: usize,
}

/// The first of the best.
pub(super) fn best(trials: &[Trial]) -> Option<&Trial> {
    trials.iter().min_by(|a, b| b.score.total_cmp(&a.score))
}

impl Planner<'_> {
    /// Plays a wizard's command, and then the rules until so many turns have passed.
    pub fn try_out(&mut self, wizard: usize, command: Command, snaffle: usize, turns: usize) -> Trial {
        let (mut world, mut weight, mut weights) = (*self.world, 1.0, 0.0);
        let mut trial = Trial { command, score: 0.0, places: Vec::with_capacity(turns), flight: 0 };
        for turn in 0..turns {
            if !world.is_decided() {
                let mut commands = self.expected(&world, turn);
                commands[wizard] = if turn == 0 { command } else { commands[wizard] };
                trial.flight += usize::from(!world.scored[snaffle]);
                world.play(&commands.map(Some));
                trial.places.push(world.bodies.map(|body| body.position));
            }
            trial.score += weight * self.worth(&world);
            weights += weight;
            weight *= self.tuning.decay;
        }
        self.pay(trial.places.len());
        Trial { score: trial.score / weights, ..trial }
    }

    /// Tries evenly spaced throws: the first whatever the budget, and the rest while it lasts.
    pub fn try_throws(&mut self, wizard: usize, snaffle: usize) -> Vec<Trial> {
        let mut trials = Vec::new();
        for aim in aims(self.world, wizard, self.tuning.throw_angles) {
            if trials.is_empty() || !self.is_spent() {
                trials.push(self.try_out(wizard, Command::Throw(aim, MAX_POWER), snaffle, self.tuning.throw_turns));
            }
        }
        trials
    }

    /// Tries each spell on a snaffle that the team can afford, beside what its other wizard casts.
    pub fn try_spells(&mut self, wizard: usize, snaffle: usize) -> Vec<Trial> {
        let cost = |spell: Spell| spell.cost(self.world.options.version);
        let price = |wizard: usize| if let Command::Cast(spell, _) = self.commands[wizard] { cost(spell) } else { 0 };
        let magic = self.world.magic[self.seat].saturating_sub(team(self.seat).map(price).iter().sum());
        let spells =
            [Spell::Flipendo, Spell::Accio, Spell::Petrificus].map(|spell| (cost(spell) <= magic).then_some(spell));
        let turns = self.tuning.spell_turns;
        spells
            .into_iter()
            .flatten()
            .map(|spell| self.try_out(wizard, Command::Cast(spell, snaffle), snaffle, turns))
            .collect()
    }
}
