//! A game in progress, with its past, behind an interface that names none of its types.

use super::bot::AnyBot;
use super::scene::Scene;
use super::{BotSpec, Edit, Event, Game, Lead, Outcome, Pace, Piece, Player, Referee, Reply, Standing, Thinking, View};
use crate::error::Result;
use crate::math::Fingerprint;
use std::ops::Range;
use std::sync::Arc;

/// A game of any kind. Turns count from 0, and the one being played is `turns()`.
pub trait Table {
    /// How many turns have been played.
    fn turns(&self) -> usize;

    /// The text that a seat read on a turn, or reads now, the opening included. Nothing if it is not asked.
    fn input(&self, turn: usize, seat: usize) -> Option<String>;

    /// How many lines a seat must answer with now. Nothing if it is not asked.
    fn answer_lines(&self, seat: usize) -> Option<usize>;

    /// What a built-in bot answers in a seat's place, now or on an earlier turn. Asking again gives the same answer.
    fn decide(&mut self, turn: usize, seat: usize, player: &Player, thinking: Option<&mut Thinking>) -> Option<String>;

    /// Takes a seat's reply on the turn being played.
    fn submit(&mut self, seat: usize, reply: &Reply);

    /// Moves a piece before anyone is asked on the turn being played. A rewind to that turn keeps the edit.
    fn edit(&mut self, edit: &Edit) -> Result<()>;

    /// The pieces when `turns` had been played.
    fn pieces(&self, turns: usize) -> Vec<Piece>;

    /// Plays the turn.
    fn advance(&mut self);

    /// Goes back to when `turns` had been played.
    fn rewind(&mut self, turns: usize);

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// The result of these bots playing from the start, one for each seat. It is quick, since nothing is recorded.
    fn sprint(&self, players: &[&Player]) -> Outcome;

    /// A digest of the present state.
    fn checksum(&self) -> u32;

    /// The first thing that a keyframe of a CodinGame replay shows otherwise than the present state has it.
    #[cfg(feature = "extras")]
    fn difference(&self, view: &str) -> Option<String>;

    /// The picture at a time in turns, from 0 to `turns()`.
    fn draw(&self, time: f64) -> Scene;

    /// How each seat was doing when `turns` had been played.
    fn standings(&self, turns: usize) -> Vec<Standing>;

    /// A seat's pace between when `from_turn` and `to_turn` turns had been played, if that is long enough to tell.
    fn pace(&self, seat: usize, from_turn: usize, to_turn: usize) -> Option<Pace>;

    /// What happened on those of `turns` that have been played, in order of time.
    fn events(&self, turns: Range<usize>) -> Vec<Event>;

    /// The first seat's lead after each of `turns` that has been played.
    fn lead(&self, turns: Range<usize>) -> Lead;
}

/// One seat's part in one turn.
struct Visit<G: Game> {
    /// What it read and replied, once it has.
    exchange: Option<(G::Observation, Reply)>,
    /// The built-in bot that decided, by index, as it was just after deciding.
    mind: Option<(usize, Box<dyn AnyBot<G>>)>,
}

impl<G: Game> Default for Visit<G> {
    fn default() -> Self {
        Self { exchange: None, mind: None }
    }
}

pub(super) struct TypedTable<G: Game> {
    options: G::Options,
    bots: Arc<[BotSpec<G>]>,
    /// The state before the first turn and after each one.
    history: Vec<G::State>,
    /// The last of `history`, with the replies so far.
    present: G::State,
    /// By seat, then by turn, up to the one being played.
    visits: Vec<Vec<Visit<G>>>,
}

impl<G: Game> TypedTable<G> {
    pub(super) fn new(options: G::Options, bots: Arc<[BotSpec<G>]>, start: G::State, seats: usize) -> Self {
        let visits = (0..seats).map(|_| vec![Visit::default()]).collect();
        Self { options, bots, history: vec![start.clone()], present: start, visits }
    }

    /// The history up to the end of each of `turns` that has been played.
    fn histories(&self, turns: Range<usize>) -> impl Iterator<Item = &[G::State]> {
        (turns.start..turns.end.min(self.turns())).map(|turn| &self.history[..=turn + 1])
    }

    fn observation(&self, turn: usize, seat: usize) -> Option<G::Observation> {
        match &self.visits.get(seat)?.get(turn)?.exchange {
            Some((observation, _)) => Some(observation.clone()),
            None if turn == self.turns() => self.present.observe(seat),
            None => None,
        }
    }

    /// A bot that has followed a seat up to the start of a turn. It resumes from its last decision if it made one.
    fn recall(&self, turn: usize, seat: usize, bot: usize) -> Box<dyn AnyBot<G>> {
        let past = &self.visits[seat][..turn];
        let last_decision = past.iter().enumerate().rev().find_map(|(turn, visit)| match &visit.mind {
            Some((index, mind)) if *index == bot => Some((turn, mind.duplicate())),
            _ => None,
        });
        let mut has_observed = last_decision.is_some();
        let (from, mut mind) =
            last_decision.unwrap_or_else(|| (0, self.bots[bot].start(&self.options, &self.history[0].opening(seat))));
        for (observation, reply) in past[from..].iter().filter_map(|visit| visit.exchange.as_ref()) {
            if !std::mem::take(&mut has_observed) {
                mind.observe(observation);
            }
            if let Reply::Answer(text) = reply {
                if let Ok(answer) = G::read_answer(&self.options, text) {
                    mind.played(&answer);
                }
            }
        }
        mind
    }
}

impl<G: Game> Table for TypedTable<G> {
    fn turns(&self) -> usize {
        self.history.len() - 1
    }

    fn input(&self, turn: usize, seat: usize) -> Option<String> {
        let observation = self.observation(turn, seat)?;
        Some(if turn == 0 {
            format!("{}{observation}", self.history[0].opening(seat))
        } else {
            observation.to_string()
        })
    }

    fn answer_lines(&self, seat: usize) -> Option<usize> {
        self.observation(self.turns(), seat).map(|_| self.present.answer_lines(seat))
    }

    fn decide(&mut self, turn: usize, seat: usize, player: &Player, thinking: Option<&mut Thinking>) -> Option<String> {
        let observation = self.observation(turn, seat)?;
        let mut mind = self.recall(turn, seat, player.bot);
        mind.observe(&observation);
        let answer = mind.decide(player, turn, thinking).to_string();
        let visit = &mut self.visits[seat][turn];
        // A bot that is taken through a recorded game, turn by turn, regains the memory that it played with.
        let is_as_played = |(_, reply): &(_, Reply)| {
            visit.mind.is_none() && matches!(reply, Reply::Answer(played) if *played == answer)
        };
        if visit.exchange.as_ref().is_none_or(is_as_played) {
            visit.mind = Some((player.bot, mind));
        }
        Some(answer)
    }

    fn submit(&mut self, seat: usize, reply: &Reply) {
        let turn = self.turns();
        if let Some(observation) = self.present.observe(seat) {
            self.visits[seat][turn].exchange = Some((observation, reply.clone()));
            self.present.submit(seat, reply);
        }
    }

    fn edit(&mut self, edit: &Edit) -> Result<()> {
        let turns = self.turns();
        self.history[turns].edit(edit)?;
        self.rewind(turns);
        Ok(())
    }

    fn pieces(&self, turns: usize) -> Vec<Piece> {
        self.history[turns.min(self.turns())].pieces()
    }

    fn advance(&mut self) {
        self.present.advance();
        self.history.push(self.present.clone());
        self.visits.iter_mut().for_each(|visits| visits.push(Visit::default()));
    }

    fn rewind(&mut self, turns: usize) {
        self.history.truncate(turns + 1);
        let turns = self.turns();
        self.present = self.history[turns].clone();
        for visits in &mut self.visits {
            visits.truncate(turns);
            visits.push(Visit::default());
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.present.outcome()
    }

    fn sprint(&self, players: &[&Player]) -> Outcome {
        super::sprint::sprint(self.history[0].clone(), &self.options, &self.bots, players)
    }

    fn checksum(&self) -> u32 {
        let mut fingerprint = Fingerprint::default();
        self.present.fingerprint(&mut fingerprint);
        fingerprint.finish()
    }

    #[cfg(feature = "extras")]
    fn difference(&self, view: &str) -> Option<String> {
        self.present.difference(view)
    }

    fn draw(&self, time: f64) -> Scene {
        let time = time.max(0.0).min(self.turns() as f64);
        let last = time.ceil();
        G::State::draw(&self.history[..=last as usize], 1.0 - (last - time))
    }

    fn standings(&self, turns: usize) -> Vec<Standing> {
        G::State::standings(&self.history[..=turns.min(self.turns())])
    }

    fn pace(&self, seat: usize, from_turn: usize, to_turn: usize) -> Option<Pace> {
        self.visits.get(seat)?;
        G::State::pace(&self.history[..=to_turn.min(self.turns())], seat, from_turn)
    }

    fn events(&self, turns: Range<usize>) -> Vec<Event> {
        self.histories(turns).flat_map(G::State::events).collect()
    }

    fn lead(&self, turns: Range<usize>) -> Lead {
        Lead { unit: G::State::LEAD_UNIT, values: self.histories(turns).map(G::State::lead).collect() }
    }
}
