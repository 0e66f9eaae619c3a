//! Many games in search of an answer: a comparison, a ladder or a tuning run.
//!
//! A [`Study`] plays nothing itself. It hands out [`Fixture`]s and takes [`Record`]s back in any order, but counts them
//! in the order of their ids. So threads, web workers and other machines all reach the same result, and a study that
//! reads its [`Entry`]s again goes on where it stopped.

mod brief;
mod fixture;
mod journal;
mod knob;
mod ladder;
mod report;
mod tuner;

pub use brief::{Aim, Brief, MAX_BOTS, MAX_GAMES, Pairing};
pub use fixture::{Fixture, Record, SeatRecord, Times};
pub use journal::Entry;
pub use ladder::{Ladder, Played};
pub use report::{Comparison, Entrant, KnobReport, LadderReport, Standings, TuneReport, Verdict};
pub use tuner::Tuner;

use crate::error::{Error, Result};
use std::collections::{BTreeMap, VecDeque};

/// One map, played once from every seat.
#[derive(Clone, Debug)]
struct Heat {
    /// Who plays, by the index that the schedule knows them by. Each game moves them all one seat down.
    bots: Vec<usize>,
    /// The same, as seats.
    seats: Vec<String>,
}

/// Decides who plays, and learns from the results.
trait Schedule {
    /// The next heats. `is_settled` says whether every earlier game has been counted; without that, a schedule that
    /// depends on results gives none.
    fn next_round(&mut self, is_settled: bool) -> Vec<Heat>;
    /// Counts the next game. Its seats have been put in the order of the heat's bots.
    fn count(&mut self, heat: &Heat, record: Record);
    /// How many games there will be, as far as is known.
    fn games(&self) -> usize;
}

enum Course {
    Ladder(Ladder),
    Tuner(Tuner),
}

/// A study under way.
pub struct Study {
    brief: Brief,
    players: usize,
    course: Course,
    /// From the heat of the first game that has not been counted.
    heats: VecDeque<Heat>,
    counted: usize,
    /// The id from which games have not been handed out.
    handed_out: usize,
    /// Results that wait for earlier ones.
    early: BTreeMap<usize, Record>,
}

impl Study {
    /// Checks a brief and starts its study.
    pub fn new(brief: Brief) -> Result<Self> {
        brief::check_games("games", brief.games)?;
        let players = brief.players()?;
        let course = match &brief.aim {
            Aim::Rate { pairing, sprt } => Course::Ladder(Ladder::new(&brief, players, *pairing, *sprt)?),
            Aim::Tune { params, confirm } => Course::Tuner(Tuner::new(&brief, players, params, *confirm)?),
        };
        Ok(Self { brief, players, course, heats: VecDeque::new(), counted: 0, handed_out: 0, early: BTreeMap::new() })
    }

    /// What it was asked at the start.
    pub fn brief(&self) -> &Brief {
        &self.brief
    }

    /// Its bots, with those that have joined since the start.
    pub fn seats(&self) -> Vec<String> {
        self.ladder().map_or_else(|| self.brief.setup.seats.clone(), Ladder::seats)
    }

    /// Its results, if it rates bots.
    pub fn ladder(&self) -> Option<&Ladder> {
        match &self.course {
            Course::Ladder(ladder) => Some(ladder),
            Course::Tuner(_) => None,
        }
    }

    /// Its results, if it tunes one.
    pub fn tuner(&self) -> Option<&Tuner> {
        match &self.course {
            Course::Ladder(_) => None,
            Course::Tuner(tuner) => Some(tuner),
        }
    }

    fn schedule(&mut self) -> &mut dyn Schedule {
        match &mut self.course {
            Course::Ladder(ladder) => ladder,
            Course::Tuner(tuner) => tuner,
        }
    }

    /// How many games have been counted.
    pub fn counted(&self) -> usize {
        self.counted
    }

    /// How many games there will be, unless a test stops it sooner.
    pub fn games(&self) -> usize {
        match &self.course {
            Course::Ladder(ladder) => ladder.games(),
            Course::Tuner(tuner) => tuner.games(),
        }
    }

    /// Whether it has its answer.
    pub fn is_finished(&self) -> bool {
        self.counted >= self.games()
    }

    /// A game that has not been handed out yet. Nothing if the next ones depend on results that are still out.
    pub fn next_fixture(&mut self) -> Option<Fixture> {
        let id = (self.handed_out.max(self.counted)..).find(|id| !self.early.contains_key(id))?;
        let seats = self.heat(id)?.seats.clone();
        self.handed_out = id + 1;
        Some(self.fixture(id, seats))
    }

    /// Takes back every game that is out, as when its workers were stopped, so that it is handed out again.
    pub fn recall_fixtures(&mut self) {
        self.handed_out = 0;
    }

    /// A game of a ladder that has been counted, to watch it. With budgets in plans it repeats exactly.
    pub fn past_fixture(&self, id: usize) -> Option<Fixture> {
        Some(self.fixture(id, self.ladder()?.seats_of(id)?))
    }

    fn fixture(&self, id: usize, mut seats: Vec<String>) -> Fixture {
        seats.rotate_right(id % self.players);
        let setup = self.brief.setup(id / self.players, seats).expect("the brief was checked");
        Fixture { id, setup, turn_ms: self.brief.turn_ms }
    }

    /// The heat of a game that has not been counted, if it can be known yet.
    fn heat(&mut self, id: usize) -> Option<&Heat> {
        let index = id / self.players - self.counted / self.players;
        while id < self.games() && index >= self.heats.len() {
            let is_settled = self.heats.is_empty();
            let round = self.schedule().next_round(is_settled);
            if round.is_empty() {
                break;
            }
            self.heats.extend(round);
        }
        self.heats.get(index).filter(|_| id < self.games())
    }

    /// Takes a result. One that it already has is ignored, so no game counts twice.
    pub fn record(&mut self, record: Record) -> Result<()> {
        if record.seats.len() != self.players || record.seats.iter().any(|seat| seat.rank >= self.players) {
            return Err(Error::new(format!("a result must rank {} seats, from 0", self.players)));
        }
        if record.id >= self.counted {
            self.early.entry(record.id).or_insert(record);
        }
        self.count_early();
        Ok(())
    }

    fn count_early(&mut self) {
        while self.early.contains_key(&self.counted) {
            let Some(heat) = self.heat(self.counted).cloned() else { break };
            let mut record = self.early.remove(&self.counted).expect("it was just seen");
            record.seats.rotate_left(self.counted % self.players);
            self.schedule().count(&heat, record);
            self.counted += 1;
            if self.counted.is_multiple_of(self.players) {
                self.heats.pop_front();
            }
        }
    }
}

/// The mean score of a heat's bot against another, given the ranks in each of its games.
fn mean_score(games: &[Vec<usize>], place: usize, other: usize) -> f64 {
    games.iter().map(|ranks| super::stats::score_against(ranks[place], ranks[other])).sum::<f64>() / games.len() as f64
}
