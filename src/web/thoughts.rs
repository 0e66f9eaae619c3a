//! What the page keeps of the bots' thinking: all of it near the playhead, and a few numbers for every turn.

use super::mirror::Decision;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::game::{Detail, Table};
use crate::math::Vec2;
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// Thinking is kept for this many turns on each side of the last one decided, and asked for again beyond that.
pub(super) const REMEMBERED_TURNS: usize = 64;
/// A forecast is judged after this many turns, or at its end if it is shorter.
const FORECAST_TURNS: usize = 6;
/// The opacity of the other seats' thinking while one search is in focus.
const OUT_OF_FOCUS: f64 = 0.15;

/// One generation of one search.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Focus {
    /// The turn searched.
    pub turn: usize,
    /// Who searched.
    pub seat: usize,
    /// Past the last, it stands for the last.
    pub generation: usize,
}

/// What outlasts a seat's thinking on a turn.
struct Note {
    seat: usize,
    ms: f64,
    forecast: Vec<Vec<Vec2>>,
}

/// The path that was expected of a piece, and the one that it took, from the same point.
struct Check {
    expected: Vec<Vec2>,
    actual: Vec<Vec2>,
}

impl Check {
    fn ends(&self) -> [Vec2; 2] {
        [&self.expected, &self.actual].map(|path| path[path.len() - 1])
    }

    fn error(&self) -> f64 {
        let [expected, actual] = self.ends();
        expected.distance(actual)
    }
}

#[derive(Default)]
pub(super) struct Thoughts {
    pub focus: Option<Focus>,
    /// By turn.
    decisions: BTreeMap<usize, Vec<Decision>>,
    /// By turn.
    notes: Vec<Vec<Note>>,
}

impl Thoughts {
    /// How much to ask a seat for.
    pub fn detail(&self, turn: usize, seat: usize) -> Detail {
        let focus = self.focus.filter(|focus| (focus.turn, focus.seat) == (turn, seat));
        focus.map_or(Detail::Picture, |focus| Detail::Generation(focus.generation))
    }

    /// Whether a turn's thinking is at hand, in the detail wanted.
    pub fn has(&self, turn: usize) -> bool {
        let is_as_wanted = |decision: &Decision| decision.thinking.detail == self.detail(turn, decision.seat);
        self.decisions.get(&turn).is_some_and(|decisions| decisions.iter().all(is_as_wanted))
    }

    pub fn keep(&mut self, turn: usize, decisions: Vec<Decision>) {
        self.notes.resize_with(self.notes.len().max(turn + 1), Vec::new);
        if self.notes[turn].is_empty() {
            for Decision { seat, ms, thinking, .. } in decisions.iter().filter(|decision| decision.is_as_played) {
                let forecast = thinking.forecast.iter().map(|path| path[..path.len().min(FORECAST_TURNS)].to_vec());
                self.notes[turn].push(Note { seat: *seat, ms: *ms, forecast: forecast.collect() });
            }
        }
        self.decisions.retain(|other, _| other.abs_diff(turn) <= REMEMBERED_TURNS);
        self.decisions.insert(turn, decisions);
    }

    /// Goes back to when `turns` had been played.
    pub fn rewind(&mut self, turns: usize) {
        self.notes.truncate(turns);
        // The thinking about the turn to be replayed stays until it is replaced, so that the picture does not blink.
        self.decisions.retain(|turn, _| *turn <= turns);
    }

    /// The decisions to show on a turn, and the turn that they are from: that one, or failing that the one before.
    pub fn shown(&self, turn: usize) -> Option<(usize, &[Decision])> {
        let (turn, decisions) = self.decisions.range(turn.saturating_sub(1)..=turn).next_back()?;
        Some((*turn, decisions))
    }

    /// How long a built-in bot thought.
    pub fn ms(&self, turn: usize, seat: usize) -> Option<f64> {
        self.note(turn, seat).map(|note| note.ms)
    }

    /// How far, on average, the next seat's pieces were from a seat's forecast when `turns` had been played.
    pub fn forecast_error(&self, table: &dyn Table, seats: usize, turns: usize, seat: usize) -> Option<f64> {
        let checks = self.checks(table, seats, turns, seat)?;
        Some(checks.iter().map(Check::error).sum::<f64>() / checks.len() as f64)
    }

    /// Adds what the bots consider on a turn, and how their earlier forecasts for it came out.
    pub fn draw(&self, scene: &mut Scene, table: &dyn Table, seats: usize, turn: usize) {
        for decision in self.shown(turn).into_iter().flat_map(|(_, decisions)| decisions) {
            let is_aside = self.focus.is_some_and(|focus| focus.seat != decision.seat);
            scene.add_thinking(decision.seat, seats, &decision.thinking, if is_aside { OUT_OF_FOCUS } else { 1.0 });
        }
        for seat in 0..seats {
            for check in self.checks(table, seats, turn, seat).unwrap_or_default() {
                draw_check(scene, check, Ink::Seat((seat + 1) % seats));
            }
        }
    }

    fn note(&self, turn: usize, seat: usize) -> Option<&Note> {
        self.notes.get(turn)?.iter().find(|note| note.seat == seat)
    }

    /// The seat's forecast that ran out when `turns` had been played, piece by piece.
    fn checks(&self, table: &dyn Table, seats: usize, turns: usize, seat: usize) -> Option<Vec<Check>> {
        let (made, forecast) = (turns.saturating_sub(FORECAST_TURNS)..turns).find_map(|made| {
            let forecast = &self.note(made, seat)?.forecast;
            (made + forecast.first()?.len() == turns).then_some((made, forecast))
        })?;
        let mut paths = vec![Vec::new(); forecast.len()];
        for turn in made..=turns {
            let pieces = table.pieces(turn).into_iter().filter(|piece| piece.seat == Some((seat + 1) % seats));
            // Once a piece has come or gone, the paths no longer tell whose they are.
            if pieces.clone().count() != paths.len() {
                return None;
            }
            paths.iter_mut().zip(pieces).for_each(|(path, piece)| path.push(piece.position));
        }
        let check = |(actual, expected): (Vec<Vec2>, &Vec<Vec2>)| {
            Some(Check { expected: [&[*actual.first()?], &expected[..]].concat(), actual })
        };
        paths.into_iter().zip(forecast).map(check).collect()
    }
}

fn draw_check(scene: &mut Scene, check: Check, ink: Ink) {
    let (ends, text) = (check.ends(), format!("{} off", check.error().round() as u64));
    let unit = scene.size.x / 1000.0;
    let mut add = |ink, opacity, figure| scene.add(Layer::PredictionError, ink, opacity, figure);
    add(ink, 0.9, Figure::line(check.actual, 1.9 * unit));
    add(Ink::Muted, 1.0, Figure::Lines { lines: vec![check.expected], width: 1.9 * unit, dashed: true });
    add(Ink::Text, 0.7, Figure::line(ends, unit));
    add(Ink::Text, 0.9, Figure::ring(ends[0], 7.0 * unit, 1.75 * unit));
    add(Ink::Text, 0.9, Figure::Text { at: ends[0], side: Vec2::new(0.0, -2.4), size: 12.0 * unit, text });
}
