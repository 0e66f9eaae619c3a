//! Showing what a genetic search did.

use super::Sketch;
use crate::game::{Detail, Legend, Thinking};
use crate::math::lanes::BATCH;
use crate::search::genetic::{Brood, Census, Generation, Population};
use crate::search::{Gene, Sample};

/// The most batches that the fan shows.
const FAN_BATCHES: usize = 12;
/// The most points on a chart of the search.
const CHART_POINTS: usize = 96;

/// Watches a search, in bounded memory however long it runs.
pub struct Reporter {
    detail: Detail,
    generations: usize,
    fan: Sample<Brood>,
    progress: Sample<Option<Census>>,
    /// The generation that was asked for, or the latest before it.
    singled_out: Option<(Population, Brood)>,
}

impl Reporter {
    /// Nothing if there is nothing to watch for.
    pub fn new(detail: Detail) -> Option<Self> {
        let (fan, progress) = (Sample::new(FAN_BATCHES), Sample::new(CHART_POINTS));
        (detail != Detail::Counts).then_some(Self { detail, generations: 0, fan, progress, singled_out: None })
    }

    pub fn watch(&mut self, population: &Population, brood: &Brood) {
        self.fan.offer(|| brood.clone());
        self.progress.offer(|| Census::take(self.generations, population));
        if matches!(self.detail, Detail::Generation(wanted) if self.generations <= wanted) {
            self.singled_out = Some((population.clone(), brood.clone()));
        }
        self.generations += 1;
    }

    /// Fills in all but the terms and the counts.
    pub fn report(self, sketch: &Sketch, winner: &[Gene], thinking: &mut Thinking) {
        thinking.generations = self.generations;
        thinking.progress = self.progress.items.into_iter().flatten().collect();
        let Some((population, brood)) = self.singled_out else {
            return sketch.draw(ranked(&self.fan.items), winner.to_vec(), thinking);
        };
        let names = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let legend = Legend {
            pieces: names(if sketch.root.team_size == 2 { &["Runner", "Blocker"] } else { &["Pod"] }),
            dials: ["Rotation", "Thrust"].map(String::from),
            actions: names(&["Shield", "Boost"]),
        };
        thinking.generation = Some((legend, Generation::record(&population, &brood)));
        let children = ranked(&[brood]);
        let (score, best_child) = &children[BATCH - 1];
        let is_beaten = population.scores().next().is_none_or(|best| best < *score);
        let best = if is_beaten { best_child.clone() } else { population.plan(0).to_vec() };
        sketch.draw(children, best, thinking);
    }
}

/// The plans of some batches with their scores, worst first.
fn ranked(batches: &[Brood]) -> Vec<(f32, Vec<Gene>)> {
    let slots = batches.iter().flat_map(|brood| (0..BATCH).map(move |slot| (brood, slot)));
    let mut plans: Vec<_> = slots.map(|(brood, slot)| (brood.scores.0[slot], brood.plan(slot).collect())).collect();
    plans.sort_by(|a, b| a.0.total_cmp(&b.0));
    plans
}
