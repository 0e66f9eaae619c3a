//! Built-in bots.

use super::{Input, Protocol, Thinking};
use crate::error::{Error, Result};
use crate::math::Random;
use crate::math::lanes::Level;
use crate::params::{Params, Settings};
use std::io::{BufRead, Write};

/// A bot for the game `G`. Each turn it observes, may be asked to decide, and is told what was played.
///
/// What was played need not be what it decided, and the next observation need not follow from it: people branch
/// games, swap bots and move pieces.
pub trait Bot<G: Protocol>: Clone + 'static {
    /// What can be tuned, from one turn to the next.
    type Params: Params;

    /// A bot that has read the opening.
    fn new(options: &G::Options, opening: &G::Opening) -> Self;

    /// Takes in the turn's observation.
    fn observe(&mut self, observation: &G::Observation);

    /// Chooses an answer.
    fn decide(&mut self, params: &Self::Params, effort: Effort) -> G::Answer;

    /// Takes in the answer that its seat gave.
    fn played(&mut self, answer: &G::Answer);
}

/// What a bot is given for one decision.
pub struct Effort<'a> {
    /// The source of all its chance.
    pub random: Random,
    /// The instruction set to search on. It changes the speed and nothing else.
    pub level: Level,
    /// Where to explain itself, if anyone wants to know.
    pub thinking: Option<&'a mut Thinking>,
}

/// A built-in bot, ready to be asked.
#[derive(Clone, Debug)]
pub struct Player {
    /// Its index among the game's bots.
    pub bot: usize,
    /// Its parameters.
    pub settings: Settings,
    /// The source of its chance, together with the turn.
    pub seed: i64,
    /// The instruction set that it searches on.
    pub level: Level,
}

/// How a bot is presented.
#[derive(Clone, Debug, PartialEq)]
pub struct BotInfo {
    /// The name in a seat.
    pub name: &'static str,
    /// The name in the page.
    pub title: &'static str,
    /// Its method in a few words, with credit: "genetic search, after Magus".
    pub method: &'static str,
    /// A sentence or two on how it plays.
    pub summary: &'static str,
    /// Its parameters, at their defaults.
    pub settings: Settings,
    /// Its instructive failures.
    pub presets: &'static [Preset],
}

/// One change to a bot's parameters that makes it fail in an instructive way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Preset {
    /// The name in the page.
    pub title: &'static str,
    /// One line on what to watch for.
    pub watch: &'static str,
    /// The parameter.
    pub key: &'static str,
    /// Its value, as typed.
    pub value: &'static str,
}

type Start<G> = fn(&<G as Protocol>::Options, &<G as Protocol>::Opening) -> Box<dyn AnyBot<G>>;

/// A bot's presentation, and the way to start one.
pub struct BotSpec<G: Protocol> {
    /// How it is presented.
    pub info: BotInfo,
    /// The path of its type, by which an export finds its sources.
    pub type_name: &'static str,
    start: Start<G>,
}

impl<G: Protocol> BotSpec<G> {
    /// Lists the bot `B`. The settings in `info` must come from `B::Params`.
    pub fn new<B: Bot<G>>(info: BotInfo) -> Self {
        Self {
            info,
            type_name: std::any::type_name::<B>(),
            start: |options, opening| Box::new(B::new(options, opening)),
        }
    }

    pub(super) fn start(&self, options: &G::Options, opening: &G::Opening) -> Box<dyn AnyBot<G>> {
        (self.start)(options, opening)
    }
}

/// A [`Bot`] of any type.
pub(super) trait AnyBot<G: Protocol> {
    fn observe(&mut self, observation: &G::Observation);
    fn decide(&mut self, player: &Player, turn: usize, thinking: Option<&mut Thinking>) -> G::Answer;
    fn played(&mut self, answer: &G::Answer);
    #[cfg(feature = "full")]
    fn duplicate(&self) -> Box<dyn AnyBot<G>>;
}

impl<G: Protocol, B: Bot<G>> AnyBot<G> for B {
    fn observe(&mut self, observation: &G::Observation) {
        Bot::observe(self, observation);
    }

    fn decide(&mut self, player: &Player, turn: usize, thinking: Option<&mut Thinking>) -> G::Answer {
        let random = Random::new(Random::derive(player.seed, turn));
        Bot::decide(self, &player.settings.read(), Effort { random, level: player.level, thinking })
    }

    fn played(&mut self, answer: &G::Answer) {
        Bot::played(self, answer);
    }

    #[cfg(feature = "full")]
    fn duplicate(&self) -> Box<dyn AnyBot<G>> {
        Box::new(self.clone())
    }
}

/// Plays a game over pipes, as on CodinGame, until the input ends.
pub fn serve<G: Protocol>(
    bots: &[BotSpec<G>],
    player: &Player,
    options: &G::Options,
    reader: &mut dyn BufRead,
    writer: &mut dyn Write,
) -> Result<()> {
    let mut input = Input::new(reader);
    if input.has_ended()? {
        return Ok(());
    }
    let opening = G::read_opening(options, &mut input)?;
    let mut bot = bots[player.bot].start(options, &opening);
    let mut turn = 0;
    while !input.has_ended()? {
        let observation = G::read_observation(options, &opening, &mut input);
        bot.observe(&observation.map_err(|error| error.within(format_args!("turn {}", turn + 1)))?);
        let answer = bot.decide(player, turn, None);
        writer.write_all(answer.to_string().as_bytes()).and_then(|()| writer.flush()).map_err(Error::new)?;
        bot.played(&answer);
        turn += 1;
    }
    Ok(())
}
