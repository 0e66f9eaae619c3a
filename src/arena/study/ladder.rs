//! Rating bots against each other.

use super::{
    Brief, Comparison, Entrant, Heat, LadderReport, MAX_BOTS, Pairing, Record, Schedule, Standings, mean_score,
};
use crate::arena::stats::{Duel, Evidence, Sprt, expected_score, score_against};
use crate::error::{Error, Result};
use crate::math::Random;
use crate::search::Sample;
use serde::Serialize;

/// With [`Pairing::Neighbours`], one round in so many is all against all.
const FULL_ROUND_EVERY: usize = 30;
/// The most that one game moves a running Elo.
const ELO_STEP: f64 = 16.0;
/// The most points on the chart of ranks.
const HISTORY_POINTS: usize = 200;

/// One counted game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Played {
    /// Its fixture's.
    pub id: usize,
    /// Who played, by row of the ladder, in the order of its heat.
    pub bots: Vec<usize>,
    /// Their ranks.
    pub ranks: Vec<usize>,
    /// How long it was.
    pub turns: usize,
}

/// The results of a study that rates bots.
pub struct Ladder {
    players: usize,
    pairing: Pairing,
    sprt: Option<Sprt>,
    games: usize,
    random: Random,
    /// How many rounds have been drawn up.
    rounds: usize,
    entrants: Vec<Entrant>,
    /// By entrant.
    first_rounds: Vec<usize>,
    played: Vec<Played>,
    /// These two hold the heats that are complete.
    evidence: Evidence,
    duels: Vec<Vec<Duel>>,
    history: Sample<Standings>,
}

impl Ladder {
    pub(super) fn new(brief: &Brief, players: usize, pairing: Pairing, sprt: Option<Sprt>) -> Result<Self> {
        let bots = brief.setup.seats.len();
        if bots < players {
            return Err(Error::new(format!("games of {players} seats need at least {players} bots, not {bots}")));
        }
        let mut ladder = Self {
            players,
            pairing,
            sprt,
            games: brief.games,
            random: Random::new(brief.setup.seed.0),
            rounds: 0,
            entrants: Vec::new(),
            first_rounds: Vec::new(),
            played: Vec::new(),
            evidence: Evidence::default(),
            duels: vec![vec![Duel::default(); MAX_BOTS]; MAX_BOTS],
            history: Sample::new(HISTORY_POINTS),
        };
        sprt.iter().try_for_each(Sprt::check)?;
        for (index, seat) in brief.setup.seats.iter().enumerate() {
            brief.check_bot(seat).map_err(|error| error.within(format_args!("bot {}", index + 1)))?;
            ladder.join(seat.clone(), 0)?;
        }
        Ok(ladder)
    }

    pub(super) fn join(&mut self, name: String, round: usize) -> Result<()> {
        if self.sprt.is_some() && self.entrants.len() == 2 {
            return Err(Error::new("a test that stops early compares two bots, and no more"));
        }
        if self.entrants.len() == MAX_BOTS {
            return Err(Error::new(format!("a ladder takes at most {MAX_BOTS} bots")));
        }
        self.entrants.push(Entrant { name, ..Entrant::default() });
        self.first_rounds.push(round);
        Ok(())
    }

    pub(super) fn rounds(&self) -> usize {
        self.rounds
    }

    pub(super) fn set_games(&mut self, games: usize) {
        self.games = games.max(self.played.len());
    }

    pub(super) fn seats(&self) -> Vec<String> {
        self.entrants.iter().map(|entrant| entrant.name.clone()).collect()
    }

    pub(super) fn seats_of(&self, id: usize) -> Option<Vec<String>> {
        Some(self.played.get(id)?.bots.iter().map(|bot| self.entrants[*bot].name.clone()).collect())
    }

    /// Every game that has been counted, in order.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The results so far.
    pub fn report(&self) -> LadderReport {
        let (mut evidence, mut duels) = (self.evidence.clone(), self.duels.clone());
        weigh(&self.played[self.played.len() / self.players * self.players..], &mut evidence, &mut duels);
        let (games, bots) = (self.played.len(), self.entrants.len());
        let ratings = self.entrants.iter().zip(evidence.fit(bots));
        let cell = |duel: &Duel| (*duel != Duel::default()).then(|| duel.estimate());
        let names = [0, 1].map(|bot| self.entrants[bot].name.as_str());
        LadderReport {
            games,
            seats: ratings
                .map(|(row, rating)| Entrant { elo: rating.elo, elo_error: rating.elo_error, ..row.clone() })
                .collect(),
            cross_table: duels[..bots].iter().map(|row| row[..bots].iter().map(cell).collect()).collect(),
            history: self
                .history
                .items
                .iter()
                .filter(|past| past.games < games)
                .cloned()
                .chain([standings(&self.entrants, games)])
                .collect(),
            comparison: (bots == 2)
                .then(|| Comparison::new(duels[0][1].estimate(), self.test_progress(), games >= self.games(), names)),
        }
    }

    fn test_progress(&self) -> Option<f64> {
        self.sprt.map(|sprt| sprt.progress(self.duels[0][1]))
    }

    fn tally(&mut self, bots: &[usize], record: Record) {
        let winners = record.seats.iter().filter(|seat| seat.rank == 0).count();
        let before: Vec<(usize, f64)> =
            record.seats.iter().zip(bots).map(|(seat, bot)| (seat.rank, self.entrants[*bot].running_elo)).collect();
        for (seat, bot) in record.seats.into_iter().zip(bots) {
            let row = &mut self.entrants[*bot];
            *match (seat.rank, winners) {
                (0, 1) => &mut row.wins,
                (0, _) => &mut row.draws,
                _ => &mut row.losses,
            } += 1;
            let surprise =
                |(rank, elo): &(usize, f64)| score_against(seat.rank, *rank) - expected_score(row.running_elo - elo);
            row.running_elo += ELO_STEP * before.iter().map(surprise).sum::<f64>() / (self.players - 1) as f64;
            if let Some(error) = seat.error {
                *(if seat.timed_out { &mut row.timeouts } else { &mut row.errors }) += 1;
                row.first_error.get_or_insert((record.id, error));
            }
            if let Some(times) = seat.times {
                row.times.get_or_insert_default().add(times);
            }
        }
    }
}

impl Schedule for Ladder {
    fn next_round(&mut self, is_settled: bool) -> Vec<Heat> {
        let mut bots: Vec<usize> =
            (0..self.entrants.len()).filter(|bot| self.first_rounds[*bot] <= self.rounds).collect();
        // A newcomer meets everyone first, or it would take many rounds to find its neighbours.
        let is_full = self.rounds.is_multiple_of(FULL_ROUND_EVERY) || self.first_rounds.contains(&self.rounds);
        let mut tables = if self.pairing == Pairing::All || is_full || bots.len() == self.players {
            combinations(&bots, self.players)
        } else if is_settled {
            let ranks = standings(&self.entrants, 0).ranks;
            bots.sort_by_key(|bot| ranks[*bot]);
            bots.windows(self.players).map(<[usize]>::to_vec).collect()
        } else {
            return Vec::new();
        };
        // The games may run out in mid-round, and that must not always leave out the same bots.
        for index in 1..tables.len() {
            tables.swap(index, self.random.below(index + 1));
        }
        self.rounds += 1;
        let heat =
            |bots: Vec<usize>| Heat { seats: bots.iter().map(|bot| self.entrants[*bot].name.clone()).collect(), bots };
        tables.into_iter().map(heat).collect()
    }

    fn count(&mut self, heat: &Heat, record: Record) {
        let ranks = record.seats.iter().map(|seat| seat.rank).collect();
        self.played.push(Played { id: record.id, bots: heat.bots.clone(), ranks, turns: record.turns });
        self.tally(&heat.bots, record);
        let games = self.played.len();
        if games.is_multiple_of(self.players) {
            weigh(&self.played[games - self.players..], &mut self.evidence, &mut self.duels);
            self.history.offer(|| standings(&self.entrants, games));
        }
    }

    fn games(&self) -> usize {
        if self.test_progress().is_some_and(|progress| progress.abs() >= 1.0) { self.played.len() } else { self.games }
    }
}

/// Adds the games of one heat, if there are any, to the statistics.
fn weigh(heat: &[Played], evidence: &mut Evidence, duels: &mut [Vec<Duel>]) {
    let Some(Played { bots, .. }) = heat.first() else { return };
    let games: Vec<Vec<usize>> = heat.iter().map(|game| game.ranks.clone()).collect();
    evidence.add(bots, &games);
    for (place, bot) in bots.iter().enumerate() {
        for (other_place, other) in bots.iter().enumerate().filter(|(_, other)| *other != bot) {
            duels[*bot][*other].add(mean_score(&games, place, other_place));
        }
    }
}

fn standings(entrants: &[Entrant], games: usize) -> Standings {
    let merit = |bot: usize| (entrants[bot].running_elo, std::cmp::Reverse(bot));
    let rank = |bot: usize| (0..entrants.len()).filter(|other| merit(*other) > merit(bot)).count();
    Standings { games, ranks: (0..entrants.len()).map(rank).collect() }
}

/// Every way to choose so many of some bots.
fn combinations(bots: &[usize], size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_with = |last: usize| {
        combinations(&bots[..last], size - 1).into_iter().map(move |table| [table, vec![bots[last]]].concat())
    };
    (0..bots.len()).flat_map(ending_with).collect()
}
