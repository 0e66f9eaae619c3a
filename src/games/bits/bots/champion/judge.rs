//! The score of a plan.

use super::{Tuning, Weights};
use crate::game::Term;
use crate::games::bits::lanes::{Plans, Rollout, Root};
use crate::games::bits::rules::*;
use crate::math::lanes::{BATCH, Floats, Kernel, Lanes, Level, Points, Row};
use crate::search::Gene;
use crate::search::genetic::Problem;

const TERMS: usize = 9;
/// Those of the parameters that weigh them.
const LABELS: [&str; TERMS] =
    ["Goals", "Ground", "Control", "Deciding snaffle", "Chase", "Hindrance", "Possession", "Magic", "Victory"];

/// The ground of a snaffle that has scored.
const HALF_FIELD: f32 = FIELD.x as f32 / 2.0;
/// A wizard counts as this much farther from every snaffle for each turn on which it cannot grab.
const COOLDOWN_DISTANCE: f32 = 300.0;
/// Keeps control of a snaffle in doubt while wizards of both teams are within about this distance.
const SCRUM: f32 = 1500.0;
/// Two wizards that go for one snaffle count as this much farther from it.
const CROWDING: f32 = 4000.0;
/// The distance to a snaffle that has scored.
const GONE: f32 = 20_000.0;
/// Magic loses its worth over so many last turns of a game.
const CLOSING_TURNS: f32 = 20.0;

/// Scores a seat's plans against one plan of its opponent.
pub(super) struct Judge<'a> {
    pub root: &'a Root,
    pub seat: usize,
    /// The opponent's plan in every slot.
    pub reply: Vec<Row<u32>>,
    pub tuning: &'a Tuning,
    pub level: Level,
}

impl Judge<'_> {
    /// How many turns each plan is played for.
    pub fn turns(&self) -> usize {
        self.tuning.depth.min(MAX_TURNS.saturating_sub(self.root.world.turn)).max(1)
    }

    /// The terms of one plan's score.
    pub fn explain(&self, plan: &[Gene]) -> Vec<Term> {
        let terms = self.terms(&Gene::batch(&[plan.to_vec()]));
        LABELS.into_iter().zip(terms).map(|(label, row)| Term { label: label.into(), value: row.0[0] }).collect()
    }

    fn terms(&self, own: &[Row<u32>]) -> [Row<f32>; TERMS] {
        let (mut plans, mut terms): (Plans, _) = ([&self.reply; 2], [Row::default(); TERMS]);
        plans[self.seat] = own;
        self.level.run(Scoring { judge: self, plans, terms: &mut terms });
        terms
    }

    /// The terms of a position, in the order of [`LABELS`]. `verdict` keeps the first result that each lane reaches.
    #[inline(always)]
    fn measure<L: Lanes>(&self, now: &Rollout<L>, verdict: &mut Floats<L>) -> [Floats<L>; TERMS] {
        let (weights, world, seat) = (&self.tuning.weights, &self.root.world, self.seat);
        let (zero, one, side) = (now.splat(0.0), now.splat(1.0), if seat == 0 { 1.0 } else { -1.0 });
        let (mut scored, mut conceded, mut ground, mut control) = (zero, zero, zero, zero);
        let mut chases = [Chase { first: zero + GONE, second: zero + GONE, apart: zero + 2.0 * GONE }; 2];
        let mut worths = [zero; MAX_SNAFFLES];
        for (worth, &snaffle) in worths.iter_mut().zip(&self.root.snaffles) {
            let (goal, in_play) = (now.goals[snaffle] * side, now.goals[snaffle].equals(0.0));
            let mut nearest = [zero; 2];
            for team in 0..2 {
                let first = in_play.select(distance(now, weights, 2 * team, snaffle), zero + GONE);
                let second = in_play.select(distance(now, weights, 2 * team + 1, snaffle), zero + GONE);
                chases[team].consider(first, second);
                nearest[team] = first.min(second);
            }
            let hold = (nearest[1 - seat] - nearest[seat]) / (nearest[0] + nearest[1] + SCRUM) * weights.control as f32;
            let way =
                in_play.select(ground_of(now, weights, snaffle) * side, goal * HALF_FIELD) * weights.ground as f32;
            *worth = way + hold + goal * weights.goal as f32;
            (ground, control) = (ground + way, control + hold);
            (scored, conceded) = (scored + goal.max(0.0), conceded + (zero - goal).max(0.0));
        }

        let needed = |seat: usize| world.goals_to_win().saturating_sub(world.scores[seat]).max(1);
        let wins = one.only((zero + needed(seat) as f32).at_most(scored));
        let mut result = wins - one.only((zero + needed(1 - seat) as f32).at_most(conceded));
        let turns_left = MAX_TURNS.saturating_sub(world.turn + now.turn);
        if turns_left == 0 {
            let lead = scored - conceded + (world.scores[seat] as f32 - world.scores[1 - seat] as f32);
            result = one.only(zero.below(lead)) - one.only(lead.below(zero));
        }
        *verdict = verdict.equals(0.0).select(result, *verdict);

        let (mut possession, goes_on) = (zero, verdict.equals(0.0));
        for wizard in 0..WIZARDS {
            possession = possession + now.splat(if wizard / 2 == seat { 1.0 } else { -1.0 }).only(now.holds(wizard));
        }
        let decider = ranked(&mut worths[..self.root.snaffles.len().max(1)], needed(seat) as usize);
        [
            (scored - conceded) * weights.goal as f32,
            ground,
            control,
            decider * weights.decider as f32,
            (chases[seat].total() * -weights.chase as f32).only(goes_on),
            (chases[1 - seat].total() * weights.hindrance as f32).only(goes_on),
            possession * weights.possession as f32,
            now.magic[seat] * (weights.magic as f32 * (turns_left as f32 / CLOSING_TURNS).min(1.0)),
            *verdict * weights.victory as f32,
        ]
    }
}

/// How far a wizard has to go to a snaffle.
#[inline(always)]
fn distance<L: Lanes>(now: &Rollout<L>, weights: &Weights, wizard: usize, snaffle: usize) -> Floats<L> {
    let drift = (now.velocities[snaffle] - now.velocities[wizard]) * weights.drift as f32;
    (now.positions[snaffle] - now.positions[wizard] + drift).length() + now.cooldowns[wizard] * COOLDOWN_DISTANCE
}

/// Half of how much nearer a snaffle is to the goal that seat 0 attacks than to the other.
#[inline(always)]
fn ground_of<L: Lanes>(now: &Rollout<L>, weights: &Weights, snaffle: usize) -> Floats<L> {
    let ahead = now.positions[snaffle] + now.velocities[snaffle] * weights.momentum as f32;
    let ahead = Points { x: ahead.x.max(0.0).min(now.splat(FIELD.x as f32)), y: ahead.y };
    ((ahead - now.point(goal_of(1))).length() - (ahead - now.point(goal_of(0))).length()) * 0.5
}

/// The number at a rank, from 1 for the highest, or the lowest if there are too few.
#[inline(always)]
fn ranked<L: Lanes>(numbers: &mut [Floats<L>], rank: usize) -> Floats<L> {
    let last = rank.min(numbers.len()) - 1;
    for place in 0..=last {
        for other in place + 1..numbers.len() {
            let (a, b) = (numbers[place], numbers[other]);
            (numbers[place], numbers[other]) = (a.below(b).select(b, a), a.below(b).select(a, b));
        }
    }
    numbers[last]
}

/// The least distances from a team's wizards to the snaffles seen so far.
#[derive(Clone, Copy)]
struct Chase<L: Lanes> {
    first: Floats<L>,
    second: Floats<L>,
    /// Of both together, to two different snaffles.
    apart: Floats<L>,
}

impl<L: Lanes> Chase<L> {
    #[inline(always)]
    fn consider(&mut self, first: Floats<L>, second: Floats<L>) {
        self.apart = self.apart.min(self.first + second).min(first + self.second);
        (self.first, self.second) = (self.first.min(first), self.second.min(second));
    }

    #[inline(always)]
    fn total(self) -> Floats<L> {
        self.apart.min(self.first + self.second + CROWDING)
    }
}

impl Problem for Judge<'_> {
    fn genes(&self) -> usize {
        2 * self.tuning.depth
    }

    fn action_chances(&self) -> [f64; Gene::ACTIONS] {
        [self.tuning.spell_chance / 2.0 * f64::from(self.root.world.options.spells); Gene::ACTIONS]
    }

    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>) {
        let terms = self.terms(plans);
        scores.0 = std::array::from_fn(|slot| terms.iter().map(|term| term.0[slot]).sum());
    }
}

struct Scoring<'a> {
    judge: &'a Judge<'a>,
    plans: Plans<'a>,
    terms: &'a mut [Row<f32>; TERMS],
}

impl Kernel for Scoring<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (turns, haste) = (self.judge.turns(), self.judge.tuning.weights.haste as f32);
        // The weights of all turns add up to 1.
        let last_weight = 1.0 / (1.0 + haste * (turns - 1) as f32);
        for first in (0..BATCH).step_by(L::WIDTH) {
            let mut rollout = Rollout::new(lanes, self.judge.root, self.plans, first);
            let (mut sums, mut verdict) = ([rollout.splat(0.0); TERMS], rollout.splat(0.0));
            for turn in 1..=turns {
                rollout.play_turn();
                let weight = if turn == turns { last_weight } else { last_weight * haste };
                for (sum, term) in sums.iter_mut().zip(self.judge.measure(&rollout, &mut verdict)) {
                    *sum = *sum + term * weight;
                }
            }
            for (sum, row) in sums.into_iter().zip(self.terms.iter_mut()) {
                sum.store(row, first);
            }
        }
    }
}
