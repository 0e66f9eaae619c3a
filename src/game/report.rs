//! Showing what a search did.

use super::scene::{Figure, Ink, Layer};
use super::{Detail, Legend, Thinking};
use crate::math::Vec2;
use crate::math::lanes::BATCH;
use crate::search::genetic::{Census, Generation, PlanRecord};
use crate::search::{Gene, Method, Sample, Step};

/// The most batches that the fan shows.
const FAN_BATCHES: usize = 8;
/// The most points on a chart of the search.
const CHART_POINTS: usize = 96;

/// The opacity of each equal share of the fan, from the worst plans to the best.
const SHADES: [f64; 4] = [0.2, 0.27, 0.36, 0.48];

/// A game's way of showing plans.
pub trait Illustrator {
    /// What the genes mean.
    fn legend(&self) -> Legend;

    /// Draws the plans tried, which come worst first, the best plan, and what the opponent does against that one.
    fn draw(&self, tried: Vec<(f32, Vec<Gene>)>, best: Vec<Gene>, thinking: &mut Thinking);
}

/// Draws plans with strokes that look the same on a field of any size.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// A thousandth of the field's width, in game units.
    unit: f64,
}

impl Pen {
    /// For a field with this far corner.
    pub const fn on(field: Vec2) -> Self {
        Self { unit: field.x / 1000.0 }
    }

    /// Draws plans that come worst first, the better ones stronger. `lines` gives the paths of some of them.
    pub fn fan<T>(self, thinking: &mut Thinking, plans: &[T], lines: impl Fn(&[T]) -> Vec<Vec<Vec2>>) {
        // A lone generation has too few lines to add up to a glow, so each is made stronger.
        let boldness = if plans.len() > BATCH { 1.0 } else { 2.0 };
        for (share, opacity) in plans.chunks(plans.len().div_ceil(SHADES.len()).max(1)).zip(SHADES) {
            let figure = Figure::Lines { lines: lines(share), width: 0.875 * self.unit, dashed: false };
            thinking.draw(Layer::Plans, Ink::Own, opacity * boldness, figure);
        }
    }

    /// Draws the paths of the chosen plan, with a dot for each turn.
    pub fn best(self, thinking: &mut Thinking, lines: Vec<Vec<Vec2>>) {
        thinking.draw(
            Layer::BestPlan,
            Ink::Text,
            0.9,
            Figure::Lines { lines: lines.clone(), width: 1.875 * self.unit, dashed: false },
        );
        for centre in lines.into_iter().flat_map(|line| line.into_iter().skip(1)) {
            thinking.draw(Layer::BestPlan, Ink::Text, 1.0, Figure::Disc { centre, radius: 3.0 * self.unit });
        }
    }

    /// Records and draws the path expected of each of the opponent's pieces, from where it is now.
    pub fn forecast(self, thinking: &mut Thinking, lines: Vec<Vec<Vec2>>) {
        thinking.forecast = lines.iter().map(|line| line[1..].to_vec()).collect();
        thinking.draw(
            Layer::Prediction,
            Ink::Opponent,
            0.8,
            Figure::Lines { lines, width: 1.5 * self.unit, dashed: true },
        );
    }
}

/// Watches a search, in bounded memory however long it runs.
pub struct Reporter {
    detail: Detail,
    method: Method,
    generations: usize,
    fan: Sample<Vec<PlanRecord>>,
    progress: Sample<Option<Census>>,
    /// The generation that was asked for, or the latest before it.
    singled_out: Option<Generation>,
}

impl Reporter {
    /// Nothing if there is nothing to watch for.
    pub fn of(method: Method, thinking: Option<&Thinking>) -> Option<Self> {
        let detail = thinking.map(|thinking| thinking.detail).filter(|detail| *detail != Detail::Counts)?;
        let (fan, progress) = (Sample::new(FAN_BATCHES), Sample::new(CHART_POINTS));
        Some(Self { detail, method, generations: 0, fan, progress, singled_out: None })
    }

    /// Shows a step to a reporter, if there is one.
    pub fn show(reporter: &mut Option<Self>, step: &dyn Step) {
        if let Some(reporter) = reporter {
            reporter.see(step);
        }
    }

    fn see(&mut self, step: &dyn Step) {
        self.fan.offer(|| step.generation().children);
        self.progress.offer(|| step.census(self.generations));
        if matches!(self.detail, Detail::Generation(wanted) if self.generations <= wanted) {
            self.singled_out = Some(step.generation());
        }
        self.generations += 1;
    }

    /// Fills in all but the terms and the counts.
    pub fn report(self, sketch: &impl Illustrator, winner: &[Gene], thinking: &mut Thinking) {
        (thinking.method, thinking.generations) = (self.method, self.generations);
        thinking.progress = self.progress.items.into_iter().flatten().collect();
        let Some(generation) = self.singled_out else {
            return sketch.draw(ranked(&self.fan.items.concat()), winner.to_vec(), thinking);
        };
        let children = ranked(&generation.children);
        let (score, best_child) = &children[children.len() - 1];
        let holds = |favourite: &&PlanRecord| favourite.score >= *score || !self.method.plays_its_record();
        let best = generation.parents.first().filter(holds).map_or_else(|| best_child.clone(), PlanRecord::plan);
        thinking.generation = Some((sketch.legend(), generation));
        sketch.draw(children, best, thinking);
    }
}

/// Some plans with their scores, worst first.
fn ranked(records: &[PlanRecord]) -> Vec<(f32, Vec<Gene>)> {
    let mut plans: Vec<_> = records.iter().map(|record| (record.score, record.plan())).collect();
    plans.sort_by(|a, b| a.0.total_cmp(&b.0));
    plans
}
