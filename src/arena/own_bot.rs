//! A [`Bot`] from outside this crate.

use crate::error::Result;
use crate::game::{Bot, Effort, Input, Protocol};
use crate::math::Random;
use crate::math::lanes::Level;

/// Takes a [`Bot`] through one game, from the game's text: in a `guest:` seat, or over pipes.
pub struct OwnBot<G: Protocol, B: Bot<G>> {
    options: G::Options,
    params: B::Params,
    seed: i64,
    turn: usize,
    started: Option<(G::Opening, B)>,
}

impl<G: Protocol, B: Bot<G>> OwnBot<G, B> {
    /// A bot that has read nothing yet. `options` must be those of the game that it is to play.
    pub fn new(options: G::Options, params: B::Params, seed: i64) -> Self {
        Self { options, params, seed, turn: 0, started: None }
    }

    /// Reads one turn's input, which on the first turn starts with the opening, and returns the lines of its answer.
    pub fn answer(&mut self, input: &mut Input) -> Result<String> {
        let (opening, bot) = match &mut self.started {
            Some(started) => started,
            unstarted => {
                let opening = G::read_opening(&self.options, input)?;
                let bot = B::new(&self.options, &opening);
                unstarted.insert((opening, bot))
            }
        };
        bot.observe(&G::read_observation(&self.options, opening, input)?);
        let random = Random::new(Random::derive(self.seed, self.turn));
        let answer = bot.decide(&self.params, Effort { random, level: Level::best(), thinking: None });
        bot.played(&answer);
        self.turn += 1;
        Ok(answer.to_string())
    }
}
