//! What a run of the algorithm looked like, for charts and for stepping through it.

use super::{Brood, Lineage, Population};
use crate::math::lanes::BATCH;
use crate::search::Gene;

/// The population that one generation was bred from, in numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Census {
    /// How many batches had been scored.
    pub generation: usize,
    /// The highest score.
    pub best: f32,
    /// The mean score.
    pub mean: f32,
    /// The mean distance of a dial from the best plan's, as a share of its range. Clones have 0.
    pub diversity: f32,
}

impl Census {
    /// Nothing while there is no population yet.
    pub fn take(generation: usize, population: &Population) -> Option<Self> {
        let (best, size) = (population.scores().next()?, population.scores().len());
        let dials = |rank: usize| population.plan(rank).iter().flat_map(|gene| gene.dials());
        let gaps =
            (1..size).flat_map(|rank| dials(rank).zip(dials(0))).map(|(own, best)| f32::from(own.abs_diff(best)));
        let widest = (size - 1).max(1) * dials(0).count() * usize::from(Gene::DIAL_MAX);
        let (mean, diversity) = (population.scores().sum::<f32>() / size as f32, gaps.sum::<f32>() / widest as f32);
        Some(Self { generation, best, mean, diversity })
    }
}

/// Where a gene of a plan came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Origin {
    /// It is the parent's, or the plan has no parent.
    Kept,
    /// It is the second parent's.
    Crossed,
    /// It was changed.
    Mutated,
}

/// One gene, unpacked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GeneRecord {
    /// Each from 0 to 1.
    pub dials: [f32; 2],
    /// The special action, or 0.
    pub action: u8,
    /// Where it came from.
    pub origin: Origin,
}

/// One plan, unpacked.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlanRecord {
    /// Its score.
    pub score: f32,
    /// Its genes.
    pub genes: Vec<GeneRecord>,
    /// Its parents, if it is a child.
    pub lineage: Option<Lineage>,
}

impl PlanRecord {
    fn new(score: f32, plan: impl Iterator<Item = Gene>, lineage: Option<Lineage>, parents: &Population) -> Self {
        let origin = |index: usize, gene: Gene| {
            let Some(Lineage { parent, mate }) = lineage else { return Origin::Kept };
            let mate = mate.filter(|(_, cut)| index >= *cut);
            let (source, origin) = mate.map_or((parent, Origin::Kept), |(mate, _)| (mate, Origin::Crossed));
            if parents.plan(source)[index] == gene {
                origin
            } else {
                Origin::Mutated
            }
        };
        let unpack = |(index, gene): (usize, Gene)| GeneRecord {
            dials: gene.dials().map(|dial| f32::from(dial) / f32::from(Gene::DIAL_MAX)),
            action: gene.action(),
            origin: origin(index, gene),
        };
        Self { score, genes: plan.enumerate().map(unpack).collect(), lineage }
    }
}

/// One generation in full.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Generation {
    /// The population, best first. It is empty for the very first batch.
    pub parents: Vec<PlanRecord>,
    /// The batch that was bred from it.
    pub children: Vec<PlanRecord>,
}

impl Generation {
    /// Unpacks a scored batch and the population that it was bred from.
    pub fn record(population: &Population, brood: &Brood) -> Self {
        let parent = |(rank, score)| PlanRecord::new(score, population.plan(rank).iter().copied(), None, population);
        let child =
            |slot: usize| PlanRecord::new(brood.scores.0[slot], brood.plan(slot), brood.lineage(slot), population);
        Self {
            parents: population.scores().enumerate().map(parent).collect(),
            children: (0..BATCH).map(child).collect(),
        }
    }
}
