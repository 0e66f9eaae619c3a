//! Drawing plans.

use crate::game::scene::{Figure, Ink, Layer, Shape};
use crate::game::Thinking;
use crate::games::racing::lanes::*;
use crate::games::racing::World;
use crate::math::lanes::{Level, BATCH};
use crate::math::Vec2;
use crate::search::Gene;

/// The opacity of each equal share of the fan, from the worst plans to the best.
const SHADES: [f64; 4] = [0.2, 0.27, 0.36, 0.48];

/// The position that plans are drawn from.
pub struct Sketch<'a> {
    pub world: &'a World,
    pub root: &'a Root,
    /// The opponent's plan if the root is free, and otherwise empty.
    pub opponent: &'a [Gene],
    pub level: Level,
}

impl Sketch<'_> {
    /// Draws the fan of plans tried, which come worst first, the best plan, and what the opponent's pods do against that one.
    pub fn draw(&self, tried: Vec<(f32, Vec<Gene>)>, best: Vec<Gene>, thinking: &mut Thinking) {
        let Self { world, root, opponent, level } = *self;
        let own_plans = tried.into_iter().map(|(_, plan)| plan).chain([best]);
        let plans: Vec<Vec<Gene>> = own_plans.map(|plan| [&plan, opponent].concat()).collect();
        let paths = paths(root, &plans, level);
        let (fan, best_path) = paths.split_at(paths.len() - 1);
        let lines = |paths: &[Vec<[Waypoint; 4]>], places: [usize; 2]| -> Vec<Vec<Vec2>> {
            let line = |path: &Vec<[Waypoint; 4]>, place: usize| {
                let start = world.pods()[root.places[place]?].body.position;
                Some([start].into_iter().chain(path.iter().map(|pods| pods[place].body.position)).collect())
            };
            paths.iter().flat_map(|path| places.map(|place| line(path, place))).flatten().collect()
        };
        let (own, mut opponents) = ([OWN_RUNNER, OWN_BLOCKER], [OPPONENT_RUNNER, OPPONENT_BLOCKER]);
        opponents.sort_by_key(|place| root.places[*place]);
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
}
