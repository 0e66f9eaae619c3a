//! The page's match: it referees, remembers and draws, and leaves the searching to mirrors.

use super::mirror::{Decision, Question, reseat};
use super::thoughts::{REMEMBERED_TURNS, Thoughts};
use super::{Frame, JsResult, read_setup, to_js_list};
use crate::arena::{Match, Move, Replay, Seat, Setup};
use crate::error::Error;
use crate::game::{Edit, Event, Outcome, Pace, Piece, Reply, Standing};
use js_sys::Uint8Array;
use std::collections::{BTreeMap, BTreeSet};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A game being played for someone to watch. Turns and seats count from 0.
#[wasm_bindgen]
pub struct LiveMatch {
    game: Match,
    /// Who plays the turn being played.
    seats: Vec<String>,
    /// By seat: the guests' moves for the turn being played.
    pub(super) offers: BTreeMap<usize, Move>,
    pub(super) thoughts: Thoughts,
    /// By turn.
    events: Vec<Vec<Event>>,
}

#[wasm_bindgen]
impl LiveMatch {
    /// Checks a setup and starts its game.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> JsResult<Self> {
        Ok(Match::new(read_setup(&setup)?)?.into())
    }

    /// Reads a replay file, and checks it against the referee.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(text: &str) -> JsResult<Self> {
        Ok(Match::from_replay(&Replay::from_json(text)?)?.into())
    }

    /// The replay file of all that has been played.
    #[wasm_bindgen(js_name = toReplay)]
    pub fn to_replay(&self) -> String {
        self.game.replay().to_json()
    }

    /// The id of its game.
    #[wasm_bindgen(getter, js_name = gameId)]
    pub fn game_id(&self) -> String {
        self.game.game().id.into()
    }

    /// Who plays the turn being played.
    #[wasm_bindgen(getter)]
    pub fn seats(&self) -> Vec<String> {
        self.seats.clone()
    }

    /// How many turns have been played.
    #[wasm_bindgen(getter)]
    pub fn turns(&self) -> usize {
        self.game.turns()
    }

    /// Whether there is a result.
    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> JsResult<Option<Ts<Outcome>>> {
        Ok(self.game.outcome().map(Tsify::into_ts).transpose()?)
    }

    /// The name of whoever plays each seat on a turn. Namesakes get their seat's number.
    pub fn names(&self, turn: usize) -> Vec<String> {
        // A seat changed after the end never played.
        let turn = self.game.outcome().map_or(turn, |outcome| turn.min(outcome.turns.saturating_sub(1)));
        let title = |seat| self.game.seat_name(turn, seat).unwrap_or("Seat");
        let titles: Vec<&str> = (0..self.game.seats()).map(title).collect();
        let name = |(seat, title): (usize, &&str)| match titles.iter().filter(|other| *other == title).count() {
            1 => title.to_string(),
            _ => format!("{title} {}", seat + 1),
        };
        titles.iter().enumerate().map(name).collect()
    }

    /// How each seat was doing when `turns` had been played.
    pub fn standings(&self, turns: usize) -> JsResult<Vec<Ts<Standing>>> {
        to_js_list(self.game.table().standings(turns))
    }

    /// A seat's pace between two turns, if they are far enough apart to tell.
    #[cfg(feature = "extras")]
    pub fn pace(&self, seat: usize, from: usize, to: usize) -> JsResult<Option<Ts<Pace>>> {
        Ok(self.game.table().pace(seat, from, to).as_ref().map(Tsify::into_ts).transpose()?)
    }

    /// What happened on the first `turns`, thinned for a timeline: one event of a sort in every `spacing` turns.
    pub fn events(&self, turns: usize, spacing: f64) -> JsResult<Vec<Ts<Event>>> {
        let mut marked = BTreeSet::new();
        let is_first = |event: &Event| marked.insert(((event.time / spacing) as usize, event.seat, event.kind.label));
        to_js_list(self.events.iter().take(turns).flatten().copied().filter(is_first))
    }

    /// The turn to decide next so that `from` to `to` can be shown with their thinking. Nothing if they already can.
    #[wasm_bindgen(js_name = firstUndecided)]
    pub fn first_undecided(&self, from: usize, to: usize) -> Option<usize> {
        let turns = self.turns();
        let past = from..to.min(from.saturating_add(REMEMBERED_TURNS)).saturating_add(1).min(turns);
        let forgotten = past.into_iter().find(|turn| !self.thoughts.has(*turn));
        forgotten.or_else(|| (to >= turns && !self.is_over() && self.guests_awaited().is_empty()).then_some(turns))
    }

    /// The seats in which built-in bots answer on a turn.
    #[wasm_bindgen(js_name = botsAsked)]
    pub fn bots_asked(&self, turn: usize) -> Vec<usize> {
        self.seats_asked(turn).filter(|seat| self.is_bot(turn, *seat)).collect()
    }

    /// The other seats, whose moves must be handed in before the next turn can be played.
    #[wasm_bindgen(js_name = guestsAwaited)]
    pub fn guests_awaited(&self) -> Vec<usize> {
        let turn = self.turns();
        self.seats_asked(turn).filter(|seat| !self.is_bot(turn, *seat) && !self.offers.contains_key(seat)).collect()
    }

    /// Hands in a guest's answer for the turn being played.
    pub fn offer(&mut self, seat: usize, answer: String) {
        self.offers.insert(seat, Reply::Answer(answer).into());
    }

    /// Asks for a seat's move, from a `Mirror` that shares the first `known` turns, or that lacks this game.
    pub fn question(&self, known: Option<usize>, turn: usize, seat: usize) -> JsResult<String> {
        let replay = self.game.replay();
        let setup = known.is_none().then(|| replay.setup.clone());
        let known = known.unwrap_or(0).min(self.turns());
        let news = replay.turns[known..].to_vec();
        let (seats, edits) = (self.seats.clone(), self.game.pending_edits().to_vec());
        let detail = self.thoughts.detail(turn, seat);
        Ok(serde_json::to_string(&Question { setup, known, news, seats, edits, turn, seat, detail })?)
    }

    /// Takes the mirrors' answers. The turn being played is played; an earlier one only gets its thinking back.
    pub fn accept(&mut self, turn: usize, decisions: Vec<Uint8Array>) -> JsResult<()> {
        let decisions = decisions.iter().map(|bytes| postcard::from_bytes(&bytes.to_vec()));
        let decisions = decisions.collect::<Result<Vec<Decision>, _>>()?;
        if turn == self.turns() {
            self.game.play_turn(|_, seat| match decisions.iter().find(|decision| decision.seat == seat) {
                Some(decision) => Ok(decision.reply.clone().into()),
                None => self.offers.remove(&seat).ok_or_else(|| no_move(turn, seat)),
            })?;
            self.seats = self.game.lineup();
            self.events.push(self.game.table().events(turn..turn + 1));
        }
        self.thoughts.keep(turn, decisions);
        Ok(())
    }

    /// Goes back to when `turns` had been played, and has `seats` play on. If one is refused, nothing changes.
    pub fn reseat(&mut self, turns: usize, seats: Vec<String>) -> JsResult<()> {
        reseat(&mut self.game, turns, &seats)?;
        self.seats = seats;
        self.offers.clear();
        self.events.truncate(turns);
        self.thoughts.rewind(turns);
        Ok(())
    }

    /// Goes back to when `turns` had been played, and moves a piece there.
    #[cfg(feature = "extras")]
    pub fn edit(&mut self, turns: usize, edit: Ts<Edit>) -> JsResult<()> {
        let edit = edit.to_rust()?;
        self.reseat(turns, self.seats.clone())?;
        Ok(self.game.edit(edit)?)
    }

    /// The pieces when `turns` had been played.
    #[cfg(feature = "extras")]
    pub fn pieces(&self, turns: usize) -> JsResult<Vec<Ts<Piece>>> {
        to_js_list(self.game.table().pieces(turns))
    }

    /// The picture at a time in turns, with what the bots considered for the move that is under way.
    pub fn frame(&self, time: f64) -> Frame {
        let mut scene = self.game.table().draw(time);
        self.thoughts.draw(&mut scene, self.game.table(), self.game.seats(), time as usize);
        Frame(scene)
    }
}

impl From<Match> for LiveMatch {
    fn from(game: Match) -> Self {
        // A bot that no longer exists stays on as a guest, so that the others can still think.
        let last = game.turns();
        let player = |seat| match game.seat(last, seat) {
            Ok(_) => game.seat_text(last, seat).into(),
            Err(_) => format!("guest:{}", game.seat_name(last, seat).unwrap_or_default()),
        };
        let seats = (0..game.seats()).map(player).collect();
        let events = (0..game.turns()).map(|turn| game.table().events(turn..turn + 1)).collect();
        Self { game, seats, offers: BTreeMap::new(), thoughts: Thoughts::default(), events }
    }
}

impl LiveMatch {
    pub(super) fn game(&self) -> &Match {
        &self.game
    }

    fn is_bot(&self, turn: usize, seat: usize) -> bool {
        matches!(self.game.seat(turn, seat), Ok(Seat::BuiltIn(_)))
    }

    fn seats_asked(&self, turn: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.game.seats()).filter(move |seat| self.game.table().input(turn, *seat).is_some())
    }
}

pub(super) fn no_move(turn: usize, seat: usize) -> Error {
    Error::new(format!("seat {} gave no move on turn {}", seat + 1, turn + 1))
}
