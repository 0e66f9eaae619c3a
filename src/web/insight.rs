//! The numbers behind the charts and the generation stepper.

use super::thoughts::Focus;
use super::{JsResult, LiveMatch};
use crate::game::{Legend, Term};
use crate::search::Method;
use crate::search::genetic::{Census, Generation};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// CodinGame's time limit on the first turn of every game.
const FIRST_TURN_MS: f64 = 1000.0;

/// One seat's search on one turn.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchReport {
    turn: usize,
    /// False for a second search that did not lead to the move on record.
    is_as_played: bool,
    method: Method,
    plans: usize,
    generations: usize,
    progress: Vec<Census>,
    terms: Vec<Term>,
    /// Only while the search is in focus.
    generation: Option<(Legend, Generation)>,
}

/// One seat's race, with a value for each turn. NaN stands for one that is not known.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RaceReport {
    /// The first seat's.
    lead: Vec<f64>,
    lead_unit: &'static str,
    ms: Vec<f64>,
    limit_ms: f64,
    /// The turns that took longer than CodinGame allows.
    late: Vec<usize>,
    forecast_error: Vec<f64>,
}

#[wasm_bindgen]
impl LiveMatch {
    /// Singles out one generation, which is then searched for again and drawn alone. Nothing ends that.
    pub fn focus(&mut self, focus: Option<Ts<Focus>>) -> JsResult<()> {
        self.thoughts.focus = focus.map(|focus| focus.to_rust()).transpose()?;
        Ok(())
    }

    /// The search that is drawn for a seat on a turn. Nothing if the seat does not search, or has yet to.
    #[wasm_bindgen(js_name = searchReport)]
    pub fn search_report(&self, turn: usize, seat: usize) -> JsResult<Option<Ts<SearchReport>>> {
        let Some((turn, decisions)) = self.thoughts.shown(turn) else { return Ok(None) };
        let decision = decisions.iter().find(|decision| decision.seat == seat && decision.thinking.generations > 0);
        let Some(decision) = decision else { return Ok(None) };
        let thinking = &decision.thinking;
        let report = SearchReport {
            turn,
            is_as_played: decision.is_as_played,
            method: thinking.method,
            plans: thinking.plans,
            generations: thinking.generations,
            progress: thinking.progress.clone(),
            terms: thinking.terms.clone(),
            generation: thinking.generation.clone(),
        };
        Ok(Some(report.into_ts()?))
    }

    /// A seat's first `turns`.
    #[wasm_bindgen(js_name = raceReport)]
    pub fn race_report(&self, turns: usize, seat: usize) -> JsResult<Ts<RaceReport>> {
        let (game, turns) = (self.game(), 0..turns.min(self.turns()));
        let (lead, limit_ms) = (game.table().lead(turns.clone()), game.game().turn_ms as f64);
        let recorded_ms = |turn: usize| game.replay().turns[turn].moves.get(seat)?.as_ref()?.ms;
        let ms = |turn: usize| recorded_ms(turn).or_else(|| self.thoughts.ms(turn, seat)).unwrap_or(f64::NAN);
        let error = |turn: usize| self.thoughts.forecast_error(game.table(), game.seats(), turn + 1, seat);
        let report = RaceReport {
            lead: lead.values,
            lead_unit: lead.unit,
            ms: turns.clone().map(ms).collect(),
            limit_ms,
            late: turns.clone().filter(|turn| ms(*turn) > if *turn == 0 { FIRST_TURN_MS } else { limit_ms }).collect(),
            forecast_error: turns.map(|turn| error(turn).unwrap_or(f64::NAN)).collect(),
        };
        Ok(report.into_ts()?)
    }
}
