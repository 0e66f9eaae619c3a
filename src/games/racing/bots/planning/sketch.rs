//! Drawing plans.

use super::Judge;
use crate::game::{Illustrator, Legend, Pen, Reporter, Thinking};
use crate::games::racing::World;
use crate::games::racing::lanes::*;
use crate::games::racing::rules::FIELD;
use crate::math::Vec2;
use crate::math::lanes::Level;
use crate::search::Gene;

const PEN: Pen = Pen::on(FIELD);

/// The position that plans are drawn from.
pub struct Sketch<'a> {
    pub world: &'a World,
    pub root: &'a Root,
    /// The opponent's plan if the root is free, and otherwise empty.
    pub opponent: &'a [Gene],
    pub level: Level,
}

impl Sketch<'_> {
    /// Has a reporter, if there is one, fill in all but the counts.
    pub fn conclude(&self, reporter: Option<Reporter>, judge: &Judge, winner: &[Gene], thinking: &mut Thinking) {
        if let Some(reporter) = reporter {
            reporter.report(self, winner, thinking);
            thinking.terms = judge.explain(&[winner, self.opponent].concat());
        }
    }
}

impl Illustrator for Sketch<'_> {
    fn legend(&self) -> Legend {
        let pods: &[&str] = if self.root.team_size == 2 { &["Runner", "Blocker"] } else { &["Pod"] };
        Legend::new(pods, ["Rotation", "Thrust"], &["Shield", "Boost"])
    }

    fn draw(&self, tried: Vec<(f32, Vec<Gene>)>, best: Vec<Gene>, thinking: &mut Thinking) {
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
        PEN.fan(thinking, fan, |share| lines(share, own));
        PEN.forecast(thinking, lines(best_path, opponents));
        PEN.best(thinking, lines(best_path, own));
    }
}
