//! Showing what the search did.

use super::evaluation::Judge;
use crate::game::scene::{Figure, Ink, Layer, Shape};
use crate::game::{Detail, Legend, Thinking};
use crate::games::racing::lanes::{paths, Waypoint, OPPONENT_BLOCKER, OPPONENT_RUNNER, OWN_BLOCKER, OWN_RUNNER};
use crate::games::racing::World;
use crate::math::lanes::BATCH;
use crate::math::Vec2;
use crate::search::genetic::{Brood, Census, Generation, Population};
use crate::search::{Gene, Sample};

/// The most batches that the fan shows.
const FAN_BATCHES: usize = 12;
/// The most points on a chart of the search.
const CHART_POINTS: usize = 96;
/// The opacity of each equal share of the fan, from the worst plans to the best.
const SHADES: [f64; 4] = [0.16, 0.22, 0.3, 0.42];

/// Watches a search, in bounded memory however long it runs.
pub(super) struct Reporter {
    detail: Detail,
    generations: usize,
    fan: Sample<Brood>,
    progress: Sample<Option<Census>>,
    /// The generation that was asked for, or the latest before it.
    singled_out: Option<(Population, Brood)>,
}

impl Reporter {
    /// Nothing if there is nothing to watch for.
    pub(super) fn new(detail: Detail) -> Option<Self> {
        let (fan, progress) = (Sample::new(FAN_BATCHES), Sample::new(CHART_POINTS));
        (detail != Detail::Counts).then_some(Self { detail, generations: 0, fan, progress, singled_out: None })
    }

    pub(super) fn watch(&mut self, population: &Population, brood: &Brood) {
        self.fan.offer(|| brood.clone());
        self.progress.offer(|| Census::take(self.generations, population));
        if matches!(self.detail, Detail::Generation(wanted) if self.generations <= wanted) {
            self.singled_out = Some((population.clone(), brood.clone()));
        }
        self.generations += 1;
    }

    pub(super) fn report(self, world: &World, judge: &Judge, winner: &[Gene], thinking: &mut Thinking) {
        thinking.terms = judge.explain(winner);
        thinking.generations = self.generations;
        thinking.progress = self.progress.items.into_iter().flatten().collect();
        let Some((population, brood)) = self.singled_out else {
            return draw(world, judge, ranked(&self.fan.items), winner.to_vec(), thinking);
        };
        let names = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let legend = Legend {
            pieces: names(if world.league.team_size() == 2 { &["Runner", "Blocker"] } else { &["Pod"] }),
            dials: ["Rotation", "Thrust"].map(String::from),
            actions: names(&["Shield", "Boost"]),
        };
        thinking.generation = Some((legend, Generation::record(&population, &brood)));
        let children = ranked(&[brood]);
        let (score, best_child) = &children[BATCH - 1];
        let is_beaten = population.scores().next().is_none_or(|best| best < *score);
        let best = if is_beaten { best_child.clone() } else { population.plan(0).to_vec() };
        draw(world, judge, children, best, thinking);
    }
}

/// The plans of some batches with their scores, worst first.
fn ranked(batches: &[Brood]) -> Vec<(f32, Vec<Gene>)> {
    let slots = batches.iter().flat_map(|brood| (0..BATCH).map(move |slot| (brood, slot)));
    let mut plans: Vec<_> = slots.map(|(brood, slot)| (brood.scores.0[slot], brood.plan(slot).collect())).collect();
    plans.sort_by(|a, b| a.0.total_cmp(&b.0));
    plans
}

/// Draws the fan of plans tried, the best plan, and what the opponent's pods do against that one.
fn draw(world: &World, judge: &Judge, tried: Vec<(f32, Vec<Gene>)>, best: Vec<Gene>, thinking: &mut Thinking) {
    let plans: Vec<Vec<Gene>> = tried.into_iter().map(|(_, plan)| plan).chain([best]).collect();
    let paths = paths(&judge.root, &plans, judge.level);
    let (fan, best_path) = paths.split_at(paths.len() - 1);
    let lines = |paths: &[Vec<[Waypoint; 4]>], places: [usize; 2]| -> Vec<Vec<Vec2>> {
        let line = |path: &Vec<[Waypoint; 4]>, place: usize| {
            let start = world.pods()[judge.root.places[place]?].body.position;
            Some([start].into_iter().chain(path.iter().map(|pods| pods[place].body.position)).collect())
        };
        paths.iter().flat_map(|path| places.map(|place| line(path, place))).flatten().collect()
    };
    let (own, mut opponents) = ([OWN_RUNNER, OWN_BLOCKER], [OPPONENT_RUNNER, OPPONENT_BLOCKER]);
    opponents.sort_by_key(|place| judge.root.places[*place]);
    let (chosen, forecast) = (lines(best_path, own), lines(best_path, opponents));
    thinking.forecast = forecast.iter().map(|line| line[1..].to_vec()).collect();

    let mut add = |layer, ink, opacity, figure| thinking.shapes.push(Shape { layer, ink, opacity, figure });
    // A lone generation has too few lines to add up to a glow, so each is made stronger.
    let boldness = if fan.len() > BATCH { 1.0 } else { 2.0 };
    for (share, opacity) in fan.chunks(fan.len().div_ceil(SHADES.len())).zip(SHADES) {
        add(
            Layer::Plans,
            Ink::Own,
            opacity * boldness,
            Figure::Lines { lines: lines(share, own), width: 14.0, dashed: false },
        );
    }
    add(Layer::Prediction, Ink::Opponent, 0.8, Figure::Lines { lines: forecast, width: 24.0, dashed: true });
    add(Layer::BestPlan, Ink::Text, 0.9, Figure::Lines { lines: chosen.clone(), width: 30.0, dashed: false });
    for centre in chosen.into_iter().flat_map(|line| line.into_iter().skip(1)) {
        add(Layer::BestPlan, Ink::Text, 1.0, Figure::Disc { centre, radius: 48.0 });
    }
}
