//! Breeding a batch of children: selection, crossover and mutation, one child in each lane.

use super::{Genetics, Population, Selection};
use crate::math::Random;
use crate::math::lanes::{BATCH, Kernel, Lanes, Level, Row, Words};
use crate::search::Gene;

/// Chances and picks are drawn as whole numbers below this.
const CERTAIN: u32 = 1 << 16;

/// So many neighbouring slots have the same parents. Lanes cannot gather, but they can repeat one gene at little cost.
const LITTER: usize = 4;

fn odds(chance: f64) -> u32 {
    (chance * f64::from(CERTAIN)).ceil() as u32
}

/// Where a child came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lineage {
    /// The rank of the parent that it copies.
    pub parent: usize,
    /// The rank of a second parent, and the first gene that comes from that one.
    pub mate: Option<(usize, usize)>,
}

/// A batch of plans, one in each slot.
#[derive(Clone, Debug)]
pub struct Brood {
    /// A row for each gene.
    pub(super) plans: Vec<Row<u32>>,
    /// The score of each plan.
    pub scores: Row<f32>,
    /// False for the batches of a first population, which have no parents.
    is_bred: bool,
    /// Ranks. Those of a litter's first slot count for it all.
    parents: Row<u32>,
    mates: Row<u32>,
    /// The first gene from the mate, or 0 without crossover.
    cuts: Row<u32>,
    /// Not 0 where mutation changed the plan.
    changes: Row<u32>,
    /// Each slot has a random stream of its own, so the width of the lanes changes nothing.
    streams: Row<u32>,
    /// A draw below the first takes the last action, one below the second the action before it, and so on.
    action_odds: [u32; Gene::ACTIONS],
}

impl Brood {
    pub(super) fn new(genes: usize, action_chances: [f64; Gene::ACTIONS], random: &mut Random) -> Self {
        let empty = Row::default();
        Self {
            plans: vec![empty; genes],
            scores: Row::default(),
            is_bred: false,
            parents: empty,
            mates: empty,
            cuts: empty,
            changes: empty,
            // A stream at 0 would stay there.
            streams: Row([0; BATCH].map(|_| random.bits() as u32 | 1)),
            action_odds: std::array::from_fn(|index| odds(action_chances.iter().rev().take(index + 1).sum())),
        }
    }

    /// The plan in a slot.
    pub fn plan(&self, slot: usize) -> impl Iterator<Item = Gene> + '_ {
        self.plans.iter().map(move |row| Gene(row.0[slot]))
    }

    /// Where the plan in a slot came from, unless it is of the first population.
    pub fn lineage(&self, slot: usize) -> Option<Lineage> {
        let [parent, mate] = [self.parents, self.mates].map(|row| row.0[slot - slot % LITTER] as usize);
        let cut = self.cuts.0[slot] as usize;
        self.is_bred.then_some(Lineage { parent, mate: (cut > 0).then_some((mate, cut)) })
    }

    /// The slots, in order, whose plans scored more than a threshold. Usually there are none.
    #[inline]
    pub(super) fn slots_above(&self, threshold: f32) -> impl Iterator<Item = usize> {
        let mut slots = (0..BATCH).fold(0u32, |slots, slot| slots | u32::from(self.scores.0[slot] > threshold) << slot);
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as usize);
            slots &= slots.wrapping_sub(1);
            slot
        })
    }

    pub(super) fn new_plans(&self) -> usize {
        self.changes.0.iter().map(|change| u32::from(*change != 0)).sum::<u32>() as usize
    }

    /// Fills the first slots with seeds, and the others with random plans that take no special action.
    pub(super) fn found(&mut self, seeds: &[Vec<Gene>], random: &mut Random) {
        let mut dial = || random.below(usize::from(Gene::DIAL_MAX) + 1) as u8;
        for (index, row) in self.plans.iter_mut().enumerate() {
            row.0 = std::array::from_fn(|slot| {
                seeds.get(slot).map_or_else(|| Gene::new([dial(), dial()], 0), |seed| seed[index]).0
            });
        }
        self.changes = Row([1; BATCH]);
    }

    /// Fills the slots with children of a population.
    pub(super) fn breed(&mut self, population: &Population, genetics: &Genetics, amplitude: f64, level: Level) {
        self.is_bred = true;
        level.run(Breeding { brood: self, population, genetics, amplitude });
    }
}

/// The xorshift32 generator, in each lane.
struct Streams<L: Lanes>(Words<L>);

impl<L: Lanes> Streams<L> {
    #[inline(always)]
    fn bits(&mut self) -> Words<L> {
        self.0 = self.0 ^ (self.0 << 13);
        self.0 = self.0 ^ (self.0 >> 17);
        self.0 = self.0 ^ (self.0 << 5);
        self.0
    }

    /// One of `0..count`, for a count up to [`CERTAIN`].
    #[inline(always)]
    fn below(&mut self, count: u32) -> Words<L> {
        ((self.bits() >> 16) * count) >> 16
    }
}

struct Breeding<'a> {
    brood: &'a mut Brood,
    population: &'a Population,
    genetics: &'a Genetics,
    amplitude: f64,
}

impl Kernel for Breeding<'_> {
    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) {
        for chunk in 0..BATCH / L::WIDTH {
            self.pair_up(lanes, chunk * L::WIDTH);
        }
        self.inherit();
        for chunk in 0..BATCH / L::WIDTH {
            self.mutate(lanes, chunk * L::WIDTH);
        }
    }
}

impl Breeding<'_> {
    #[inline(always)]
    fn pair_up<L: Lanes>(&mut self, lanes: L, first: usize) {
        let mut streams = Streams(Words::load(lanes, &self.brood.streams, first));
        self.select(lanes, &mut streams).store(&mut self.brood.parents, first);
        let genes = self.brood.plans.len() as u32;
        if self.genetics.crossover > 0.0 && genes > 1 {
            self.select(lanes, &mut streams).store(&mut self.brood.mates, first);
            let crosses = streams.below(CERTAIN).below(odds(self.genetics.crossover));
            (streams.below(genes - 1) + 1).only(crosses).store(&mut self.brood.cuts, first);
        }
        streams.0.store(&mut self.brood.streams, first);
    }

    /// Picks a rank in each lane.
    #[inline(always)]
    fn select<L: Lanes>(&self, lanes: L, streams: &mut Streams<L>) -> Words<L> {
        let size = self.population.scores().len() as u32;
        match self.genetics.selection {
            Selection::Random => streams.below(size),
            Selection::Tournament => {
                let mut best = streams.below(size);
                for _ in 1..self.genetics.tournament {
                    best = best.min(streams.below(size));
                }
                best
            }
            Selection::Roulette => {
                let worst = self.population.scores().next_back().unwrap_or_default();
                let total: f32 = self.population.scores().map(|score| score - worst).sum();
                let (ball, mut rank, mut covered) = (streams.below(CERTAIN), Words::splat(lanes, 0), 0.0);
                for score in self.population.scores().take(size as usize - 1) {
                    covered += score - worst;
                    rank = rank + Words::splat(lanes, 1).only(!ball.below(odds((covered / total).into())));
                }
                rank
            }
        }
    }

    /// Copies the parents' genes into the slots.
    #[inline(always)]
    fn inherit(&mut self) {
        let Brood { plans, parents, mates, cuts, .. } = self.brood;
        for first in (0..BATCH).step_by(LITTER) {
            for (row, gene) in plans.iter_mut().zip(self.population.plan(parents.0[first] as usize)) {
                row.0[first..first + LITTER].fill(gene.0);
            }
        }
        for slot in (0..BATCH).filter(|slot| self.genetics.crossover > 0.0 && cuts.0[*slot] > 0) {
            let (cut, mate) = (cuts.0[slot] as usize, self.population.plan(mates.0[slot - slot % LITTER] as usize));
            plans[cut..].iter_mut().zip(&mate[cut..]).for_each(|(row, gene)| row.0[slot] = gene.0);
        }
    }

    #[inline(always)]
    fn mutate<L: Lanes>(&mut self, lanes: L, first: usize) {
        /// Added to each dial, so that it stays positive in its half of the word while it moves.
        const BIAS: i16 = 0x100;
        let Brood { plans, changes, streams: saved_streams, action_odds, .. } = self.brood;
        let mut streams = Streams(Words::load(lanes, saved_streams, first));
        let rate = odds(self.genetics.mutation_rate);
        let reach = (self.amplitude * f64::from(Gene::DIAL_MAX + 1)).ceil() as u32;
        let one_action = Words::splat(lanes, 1 << Gene::ACTION_SHIFT);
        let forced = if rate > 0 { streams.below(plans.len() as u32) } else { Words::splat(lanes, u32::MAX) };
        let mut changed = Words::splat(lanes, 0);
        for (index, row) in plans.iter_mut().enumerate() {
            let (old, bits) = (Words::load(lanes, row, first), streams.bits());
            // One draw up and one down make a step that is exactly symmetric, and more often small than large.
            let up = (((bits & Gene::DIAL_BITS) * reach) >> 8) & Gene::DIAL_BITS;
            let down = ((((bits >> 8) & Gene::DIAL_BITS) * reach) >> 8) & Gene::DIAL_BITS;
            let moved = (old & Gene::DIAL_BITS) + BIAS as u32 * 0x1_0001 + up - down;
            let mut new = moved.clamp_halves(BIAS, BIAS + i16::from(Gene::DIAL_MAX)) & Gene::DIAL_BITS;
            // Scrambling the same bits gives two more draws for the price of one multiplication.
            let scrambled = bits * 0x9E37_79B9;
            for odds in *action_odds {
                new = new + one_action.only((scrambled & (CERTAIN - 1)).below(odds));
            }
            let change = (old ^ new).only((scrambled >> 16).below(rate) | forced.equals(index as u32));
            (old ^ change).store(row, first);
            changed = changed | change;
        }
        changed.store(changes, first);
        streams.0.store(saved_streams, first);
    }
}
