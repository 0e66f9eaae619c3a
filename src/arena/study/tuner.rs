//! Tuning a bot by SPSA, and then checking that it helped.
//!
//! Each probe nudges every parameter up or down at random, and plays that bot against its mirror image, which is nudged
//! the other way. With a pool, both also play one of its bots. The parameters then move toward whichever did better.

use super::brief::check_games;
use super::knob::Knob;
use super::{Brief, Comparison, Heat, KnobReport, MAX_BOTS, Record, Schedule, Times, TuneReport, Verdict, mean_score};
use crate::arena::Seat;
use crate::arena::stats::Duel;
use crate::error::{Error, Result};
use crate::games;
use crate::math::Random;

/// A step waits for all its games, so this is also how many workers it keeps busy, times the games of a probe.
const PROBES_A_STEP: usize = 16;
/// How far a probe nudges a parameter, as a share of its range: on the first step and on the last.
const NUDGE: [f64; 2] = [0.2, 0.1];
/// How far a parameter moves if every probe agrees, as a share of its range: on the first step and on the last.
const STRIDE: [f64; 2] = [0.4, 0.08];

/// Who a heat's two bots are. While tuning they are a probe's two sides; while confirming, the result and the start.
const FIRST: usize = 0;
const SECOND: usize = 1;
const POOL: usize = 2;

/// The results of a study that tunes a bot.
pub struct Tuner {
    players: usize,
    seat: String,
    pool: Vec<String>,
    knobs: Vec<Knob>,
    random: Random,
    steps: usize,
    confirming_probes: usize,
    /// The knobs' positions at the start and after each step.
    path: Vec<Vec<f64>>,
    /// How many probes have been drawn up.
    probes: usize,
    /// For each probe of this step, the way that it nudges each knob.
    nudges: Vec<Vec<f64>>,
    /// For each probe of this step, how much better its first side did, from -1 to 1.
    signals: Vec<f64>,
    /// The ranks in each game of the probe being counted.
    ranks: Vec<Vec<usize>>,
    counted: usize,
    errors: usize,
    first_error: Option<(usize, String)>,
    times: Option<Times>,
    /// While confirming: the result against the start, the result against the pool, and the start against the pool.
    duels: [Duel; 3],
    /// The result's score against the pool less the start's, probe by probe, brought into 0 to 1.
    pool_gain: Duel,
}

impl Tuner {
    pub(super) fn new(brief: &Brief, players: usize, params: &[String], confirm: usize) -> Result<Self> {
        let Some((seat, pool)) = brief.setup.seats.split_first().filter(|(_, pool)| pool.len() <= MAX_BOTS) else {
            return Err(Error::new(format!("tuning takes a bot, and then at most {MAX_BOTS} opponents")));
        };
        brief.setup.seats.iter().try_for_each(|seat| brief.check_bot(seat))?;
        check_games("the games that confirm", confirm)?;
        let tuned = Seat::parse(games::find(&brief.setup.game)?, seat, brief.setup.seed)?;
        let knobs = params.iter().map(|text| Knob::parse(text, &tuned)).collect::<Result<Vec<_>>>()?;
        if knobs.is_empty() {
            return Err(Error::new("tuning needs at least one parameter to move"));
        }
        if let Some((_, twice)) =
            knobs.iter().enumerate().find(|(index, knob)| knobs[..*index].iter().any(|other| other.key == knob.key))
        {
            return Err(Error::new(format!("{} is named twice among the parameters to tune", twice.key)));
        }
        let games_a_probe = players * if pool.is_empty() { 1 } else { 3 };
        Ok(Self {
            players,
            seat: seat.clone(),
            pool: pool.to_vec(),
            random: Random::new(brief.setup.seed.0),
            steps: brief.games.div_ceil(games_a_probe * PROBES_A_STEP),
            confirming_probes: confirm.div_ceil(players),
            path: vec![knobs.iter().map(|knob| knob.position(knob.start)).collect()],
            knobs,
            probes: 0,
            nudges: Vec::new(),
            signals: Vec::new(),
            ranks: Vec::new(),
            counted: 0,
            errors: 0,
            first_error: None,
            times: None,
            duels: Default::default(),
            pool_gain: Duel::default(),
        })
    }

    fn heats_a_probe(&self) -> usize {
        if self.pool.is_empty() { 1 } else { 3 }
    }

    fn is_confirming(&self) -> bool {
        self.path.len() > self.steps
    }

    /// What lies between two ends of a schedule on this step.
    fn scheduled(&self, [first, last]: [f64; 2]) -> f64 {
        first + (last - first) * (self.path.len() - 1) as f64 / self.steps as f64
    }

    /// The knobs' values: those of the latest step, and in the end their mean over the last quarter, which is less noisy.
    fn values(&self) -> Vec<f64> {
        let recent = &self.path[self.path.len() - if self.is_confirming() { self.steps.div_ceil(4) } else { 1 }..];
        let mean = |index: usize| recent.iter().map(|positions| positions[index]).sum::<f64>() / recent.len() as f64;
        self.knobs.iter().enumerate().map(|(index, knob)| knob.value(mean(index))).collect()
    }

    fn seat_with(&self, values: impl IntoIterator<Item = f64>) -> String {
        self.knobs.iter().zip(values).fold(self.seat.clone(), |seat, (knob, value)| knob.set(&seat, value))
    }

    /// The heats of one probe. In a game of more than two seats, the two bots fill them in turn.
    fn probe(&mut self, [first, second]: [String; 2]) -> Vec<Heat> {
        let opponent = self.pool.get(self.probes % self.pool.len().max(1)).cloned().unwrap_or_default();
        self.probes += 1;
        let seats = [first, second, opponent];
        let heat = |pair: &[usize; 2]| {
            let bots: Vec<usize> = pair.iter().copied().cycle().take(self.players).collect();
            Heat { seats: bots.iter().map(|bot| seats[*bot].clone()).collect(), bots }
        };
        [[FIRST, SECOND], [FIRST, POOL], [SECOND, POOL]][..self.heats_a_probe()].iter().map(heat).collect()
    }

    fn take_step(&mut self) {
        let (stride, signals) = (self.scheduled(STRIDE), std::mem::take(&mut self.signals));
        let pull =
            |index: usize| self.nudges.iter().zip(&signals).map(|(nudge, signal)| nudge[index] * signal).sum::<f64>();
        let positions = self.path[self.path.len() - 1].iter().enumerate();
        let moved = positions
            .map(|(index, position)| (position + stride * pull(index) / PROBES_A_STEP as f64).clamp(0.0, 1.0))
            .collect();
        self.path.push(moved);
    }

    /// The results so far.
    pub fn report(&self) -> TuneReport {
        let values = self.values();
        let describe = |(index, knob): (usize, &Knob)| KnobReport {
            key: knob.key.clone(),
            range: knob.range,
            start: knob.start,
            value: values[index],
            path: self.path.iter().map(|positions| positions[index]).collect(),
            values: self.path.iter().map(|positions| knob.value(positions[index])).collect(),
        };
        let [against_start, result_in_pool, start_in_pool] = self.duels.map(Duel::estimate);
        let mut confirmation =
            Comparison::new(against_start, None, self.counted >= self.games(), ["the result", "the start"]);
        if confirmation.verdict == Verdict::Better && self.pool_gain.estimate().is_weaker() {
            confirmation.verdict = Verdict::NoGain;
            confirmation.summary = format!(
                "No gain: the result scores {against_start} against the start, but does worse against the pool."
            );
        }
        TuneReport {
            games: self.counted,
            steps: self.steps,
            seat: self.seat_with(values.iter().copied()),
            params: self.knobs.iter().enumerate().map(describe).collect(),
            errors: self.errors,
            first_error: self.first_error.clone(),
            times: self.times,
            confirmation: self.is_confirming().then_some(confirmation),
            against_pool: (self.is_confirming() && !self.pool.is_empty()).then_some([result_in_pool, start_in_pool]),
        }
    }
}

impl Schedule for Tuner {
    fn next_round(&mut self, is_settled: bool) -> Vec<Heat> {
        if self.is_confirming() {
            return self
                .probe([self.seat_with(self.values()), self.seat_with(self.knobs.iter().map(|knob| knob.start))]);
        }
        if !is_settled {
            return Vec::new();
        }
        let mut draw = || self.knobs.iter().map(|_| [-1.0, 1.0][self.random.below(2)]).collect();
        self.nudges = (0..PROBES_A_STEP).map(|_| draw()).collect();
        let (positions, nudge) = (&self.path[self.path.len() - 1], self.scheduled(NUDGE));
        let side = |ways: &[f64], sign: f64| {
            let knobs = self.knobs.iter().zip(positions).zip(ways);
            self.seat_with(
                knobs.map(|((knob, position), way)| knob.value(position + sign * way * nudge.max(knob.grain()))),
            )
        };
        let sides: Vec<[String; 2]> = self.nudges.iter().map(|ways| [side(ways, 1.0), side(ways, -1.0)]).collect();
        sides.into_iter().flat_map(|sides| self.probe(sides)).collect()
    }

    fn count(&mut self, heat: &Heat, record: Record) {
        self.counted += 1;
        self.errors += usize::from(record.seats.iter().any(|seat| seat.error.is_some()));
        for (seat, name) in record.seats.iter().zip(&heat.seats) {
            if let Some(error) = &seat.error {
                self.first_error.get_or_insert_with(|| (record.id, format!("{name} {error}")));
            }
            seat.times.into_iter().for_each(|times| self.times.get_or_insert_default().add(times));
        }
        self.ranks.push(record.seats.iter().map(|seat| seat.rank).collect());
        if self.ranks.len() < self.players * self.heats_a_probe() {
            return;
        }
        let scores: Vec<f64> =
            std::mem::take(&mut self.ranks).chunks(self.players).map(|games| mean_score(games, 0, 1)).collect();
        let pool_gain = scores.get(1).zip(scores.get(2)).map(|(first, second)| first - second);
        if self.is_confirming() {
            self.duels.iter_mut().zip(scores).for_each(|(duel, score)| duel.add(score));
            pool_gain.into_iter().for_each(|gain| self.pool_gain.add((gain + 1.0) / 2.0));
            return;
        }
        let head_to_head = 2.0 * scores[0] - 1.0;
        self.signals.push(pool_gain.map_or(head_to_head, |gain| (head_to_head + gain) / 2.0));
        if self.signals.len() == PROBES_A_STEP {
            self.take_step();
        }
    }

    fn games(&self) -> usize {
        (self.steps * PROBES_A_STEP + self.confirming_probes) * self.heats_a_probe() * self.players
    }
}
