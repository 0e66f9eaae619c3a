//! Showing what the search did.

use super::evaluation::Judge;
use crate::game::scene::{Figure, Ink, Layer, Shape};
use crate::game::Thinking;
use crate::games::racing::lanes::{paths, Waypoint, OPPONENT_BLOCKER, OPPONENT_RUNNER, OWN_BLOCKER, OWN_RUNNER};
use crate::games::racing::World;
use crate::math::lanes::{Level, BATCH};
use crate::math::Vec2;
use crate::search::genetic::Brood;
use crate::search::Gene;

/// The fan shows between this many batches and half as many, spread evenly over the search.
const MOST_BATCHES: usize = 12;
/// The opacity of each equal share of the fan, from the worst plans to the best.
const SHADES: [f64; 4] = [0.1, 0.16, 0.26, 0.42];

/// A sample of the plans that a search tried, however long it runs.
pub(super) struct Sample {
    batches: Vec<Brood>,
    seen: usize,
    /// One batch in so many is kept.
    stride: usize,
}

impl Sample {
    pub(super) fn new() -> Self {
        Self { batches: Vec::new(), seen: 0, stride: 1 }
    }

    pub(super) fn add(&mut self, brood: &Brood) {
        if self.seen.is_multiple_of(self.stride) {
            if self.batches.len() == MOST_BATCHES {
                self.batches = std::mem::take(&mut self.batches).into_iter().step_by(2).collect();
                self.stride *= 2;
            }
            self.batches.push(brood.clone());
        }
        self.seen += 1;
    }

    /// Draws the fan, the best plan and the forecast, and explains the best plan's score.
    pub(super) fn report(&self, world: &World, judge: &Judge, best: &[Gene], level: Level, thinking: &mut Thinking) {
        let slots = self.batches.iter().flat_map(|brood| (0..BATCH).map(move |slot| (brood, slot)));
        let mut tried: Vec<(f32, Vec<Gene>)> =
            slots.map(|(brood, slot)| (brood.scores.0[slot], brood.plan(slot).collect())).collect();
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        let plans: Vec<Vec<Gene>> = tried.into_iter().map(|(_, plan)| plan).chain([best.to_vec()]).collect();
        let paths = paths(&judge.root, &plans, level);
        let (fan, best_path) = paths.split_at(paths.len() - 1);

        let lines = |paths: &[Vec<[Waypoint; 4]>], places: [usize; 2]| -> Vec<Vec<Vec2>> {
            let line = |path: &Vec<[Waypoint; 4]>, place: usize| {
                let start = world.pods()[judge.root.places[place]?].body.position;
                Some([start].into_iter().chain(path.iter().map(|pods| pods[place].body.position)).collect())
            };
            paths.iter().flat_map(|path| places.map(|place| line(path, place))).flatten().collect()
        };
        let (own, opponents) = ([OWN_RUNNER, OWN_BLOCKER], [OPPONENT_RUNNER, OPPONENT_BLOCKER]);
        let mut draw = |layer, ink, opacity, figure| thinking.shapes.push(Shape { layer, ink, opacity, figure });
        for (share, opacity) in fan.chunks(fan.len().div_ceil(SHADES.len())).zip(SHADES) {
            draw(
                Layer::Plans,
                Ink::Own,
                opacity,
                Figure::Lines { lines: lines(share, own), width: 14.0, dashed: false },
            );
        }
        let forecast = lines(best_path, opponents);
        draw(Layer::Prediction, Ink::Opponent, 0.8, Figure::Lines { lines: forecast, width: 24.0, dashed: true });
        let chosen = lines(best_path, own);
        draw(Layer::BestPlan, Ink::Text, 0.9, Figure::Lines { lines: chosen.clone(), width: 30.0, dashed: false });
        for centre in chosen.into_iter().flat_map(|line| line.into_iter().skip(1)) {
            draw(Layer::BestPlan, Ink::Text, 1.0, Figure::Disc { centre, radius: 48.0 });
        }
        thinking.terms = judge.explain(best);
    }
}
