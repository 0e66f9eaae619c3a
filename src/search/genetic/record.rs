//! What a run of the algorithm looked like, for charts and for stepping through it.

use super::{Brood, Lineage, Population};
use crate::math::lanes::BATCH;
use crate::search::{Gene, Step};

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
    /// In a tree, how many decisions the best line rests on.
    pub depth: usize,
}

impl Census {
    /// Of some plans, beside the best.
    pub(in crate::search) fn of(generation: usize, best: &PlanRecord, plans: &[PlanRecord]) -> Self {
        let gap = |plan: &PlanRecord| -> f32 {
            let gaps = plan.genes.iter().zip(&best.genes).flat_map(|(own, best)| own.dials.into_iter().zip(best.dials));
            gaps.map(|(own, best)| (own - best).abs()).sum()
        };
        let widest = (plans.len() - 1).max(1) * 2 * best.genes.len();
        let mean = plans.iter().map(|plan| plan.score).sum::<f32>() / plans.len() as f32;
        Self {
            generation,
            best: best.score,
            mean,
            diversity: plans.iter().map(gap).sum::<f32>() / widest as f32,
            depth: 0,
        }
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
    /// A plan with no parents.
    pub(in crate::search) fn orphan(score: f32, plan: &[Gene]) -> Self {
        Self::new(score, plan, None, &|_| &[])
    }

    /// Its genes, packed again.
    pub fn plan(&self) -> Vec<Gene> {
        let dial = |share: f32| (share * f32::from(Gene::DIAL_MAX)).round() as u8;
        self.genes.iter().map(|gene| Gene::new(gene.dials.map(dial), gene.action)).collect()
    }

    /// `parents` gives the plan at a rank.
    pub(in crate::search) fn new<'a>(
        score: f32,
        plan: &[Gene],
        lineage: Option<Lineage>,
        parents: &dyn Fn(usize) -> &'a [Gene],
    ) -> Self {
        let origin = |index: usize, gene: Gene| {
            let Some(Lineage { parent, mate }) = lineage else { return Origin::Kept };
            let mate = mate.filter(|(_, cut)| index >= *cut);
            let (source, origin) = mate.map_or((parent, Origin::Kept), |(mate, _)| (mate, Origin::Crossed));
            if parents(source)[index] == gene { origin } else { Origin::Mutated }
        };
        let unpack = |(index, gene): (usize, Gene)| GeneRecord {
            dials: gene.dials().map(|dial| f32::from(dial) / f32::from(Gene::DIAL_MAX)),
            action: gene.action(),
            origin: origin(index, gene),
        };
        Self { score, genes: plan.iter().copied().enumerate().map(unpack).collect(), lineage }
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
        let child = |slot: usize| {
            let plan: Vec<Gene> = brood.plan(slot).collect();
            PlanRecord::new(brood.scores.0[slot], &plan, brood.lineage(slot), &|rank| population.plan(rank))
        };
        Self { parents: members(population), children: (0..BATCH).map(child).collect() }
    }
}

fn members(population: &Population) -> Vec<PlanRecord> {
    population.scores().enumerate().map(|(rank, score)| PlanRecord::orphan(score, population.plan(rank))).collect()
}

impl Step for (&Population, &Brood) {
    fn generation(&self) -> Generation {
        Generation::record(self.0, self.1)
    }

    fn census(&self, index: usize) -> Option<Census> {
        let members = members(self.0);
        Some(Census::of(index, members.first()?, &members))
    }
}
