//! Showing what a search did.

use super::{Judge, Sketch};
use crate::game::{Detail, Legend, Thinking};
use crate::search::genetic::{Census, Generation, PlanRecord};
use crate::search::{Gene, Method, Sample, Step};

/// The most batches that the fan shows.
const FAN_BATCHES: usize = 8;
/// The most points on a chart of the search.
const CHART_POINTS: usize = 96;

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

    /// Has a reporter, if there is one, fill in all but the counts.
    pub fn conclude(reporter: Option<Self>, sketch: &Sketch, judge: &Judge, winner: &[Gene], thinking: &mut Thinking) {
        if let Some(reporter) = reporter {
            reporter.report(sketch, winner, thinking);
            thinking.terms = judge.explain(&[winner, sketch.opponent].concat());
        }
    }

    /// Fills in all but the terms and the counts.
    pub fn report(self, sketch: &Sketch, winner: &[Gene], thinking: &mut Thinking) {
        (thinking.method, thinking.generations) = (self.method, self.generations);
        thinking.progress = self.progress.items.into_iter().flatten().collect();
        let Some(generation) = self.singled_out else {
            return sketch.draw(ranked(&self.fan.items.concat()), winner.to_vec(), thinking);
        };
        let names = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let legend = Legend {
            pieces: names(if sketch.root.team_size == 2 { &["Runner", "Blocker"] } else { &["Pod"] }),
            dials: ["Rotation", "Thrust"].map(String::from),
            actions: names(&["Shield", "Boost"]),
        };
        let children = ranked(&generation.children);
        let (score, best_child) = &children[children.len() - 1];
        let holds = |favourite: &&PlanRecord| favourite.score >= *score || !self.method.plays_its_record();
        let best = generation.parents.first().filter(holds).map_or_else(|| best_child.clone(), PlanRecord::plan);
        thinking.generation = Some((legend, generation));
        sketch.draw(children, best, thinking);
    }
}

/// Some plans with their scores, worst first.
fn ranked(records: &[PlanRecord]) -> Vec<(f32, Vec<Gene>)> {
    let mut plans: Vec<_> = records.iter().map(|record| (record.score, record.plan())).collect();
    plans.sort_by(|a, b| a.0.total_cmp(&b.0));
    plans
}
