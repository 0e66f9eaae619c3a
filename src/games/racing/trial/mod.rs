//! The time trial: one pod's whole race, evolved on the referee's physics.

mod driver;

use super::rules::{CLOCK, FIELD};
use super::view::draw_track;
use super::{Command, Options, Race, Track, World};
use crate::error::{Error, Result};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::math::lanes::{BATCH, Level, Row};
use crate::math::{Random, Vec2};
use crate::params::params;
use crate::search::genetic::{Evolution, Genetics, Problem};
use crate::search::{Allowance, Budget, Gene};
use driver::GENES_A_PASS;
use serde::{Deserialize, Serialize};

/// Our limit on laps times checkpoints.
pub const MAX_PASSES: usize = 200;
/// The chance that a changed gene asks for the boost.
const BOOST_CHANCE: f64 = 0.1;

params! {
    /// How a time trial evolves.
    pub struct Breeding in "Time trial" with genetics: Genetics {
        /// How many times sixteen new races are bred and driven.
        generations: usize = 300, "Generations".slider(20, 1000).limits(1, 2000);
    }
}

impl Breeding {
    /// A race has more genes than a bot's plan, so this keeps more parents and changes fewer genes at once.
    pub fn recommended() -> Self {
        let genetics = Genetics {
            population: 8,
            mutation_rate: 0.08,
            amplitude_last: 0.05,
            crossover: 0.5,
            ..Genetics::default()
        };
        Self { genetics, ..Self::default() }
    }
}

/// One generation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// The best plan's turns for a lap, over the whole race. Each checkpoint that it fails to reach costs 100.
    pub best: f64,
    /// The same for the mean of the parents. NaN while there are none.
    pub mean: f64,
    /// The best plan and then the new ones, as the dials and action of each gene.
    plans: Vec<Vec<([u8; 2], u8)>>,
}

/// A track with one pod on it.
pub struct Trial {
    start: World,
}

impl Trial {
    /// The first pod on its place on the grid, and the others far from the field.
    pub fn new(options: &Options, track: &Track) -> Result<Self> {
        let mut start = Race::new(options, track).world().clone();
        let passes = start.track.finish();
        if passes > MAX_PASSES {
            return Err(Error::new(format!(
                "a time trial passes at most {MAX_PASSES} checkpoints, not {passes}; use fewer laps or checkpoints"
            )));
        }
        for pod in &mut start.pods_mut()[1..] {
            pod.body.position += FIELD * 100.0;
        }
        Ok(Self { start })
    }

    /// Evolves from random plans. `watch` sees each generation.
    pub fn evolve(&self, breeding: &Breeding, seed: i64, mut watch: impl FnMut(Heat)) {
        let budget = Budget { plans: breeding.generations * BATCH, ms: 0.0 };
        let evolution = Evolution { genetics: &breeding.genetics, problem: self, seeds: &[], until: 1.0 };
        let lap_time = |score: f32| -f64::from(score) / self.start.track.laps() as f64;
        let unpack = |gene: Gene| (gene.dials(), gene.action());
        evolution.run(&mut Allowance::new(budget, Level::best()), &mut Random::new(seed), |population, brood| {
            let scores = brood.scores.0;
            let mut plans: Vec<Vec<_>> = (0..BATCH).map(|slot| brood.plan(slot).map(unpack).collect()).collect();
            let slot = (0..BATCH).fold(0, |best, slot| if scores[slot] > scores[best] { slot } else { best });
            let (score, best) = match population.scores().next().filter(|score| *score >= scores[slot]) {
                Some(score) => (score, population.plan(0).iter().copied().map(unpack).collect()),
                None => (scores[slot], plans[slot].clone()),
            };
            plans.insert(0, best);
            let mean = population.scores().sum::<f32>() / population.scores().len() as f32;
            watch(Heat { best: lap_time(score), mean: lap_time(mean), plans });
        });
    }

    /// The track, and the lines that a generation of this trial drove on it.
    pub fn draw(&self, heat: Option<&Heat>) -> Scene {
        let mut scene = draw_track(self.start.track.checkpoints(), None);
        let Some(heat) = heat else { return scene };
        let mut lines: Vec<_> = heat.plans.iter().map(|plan| self.line(plan)).collect();
        let best = lines.remove(0);
        for line in lines {
            scene.add(Layer::Plans, Ink::Seat(0), 0.22, Figure::line(line, 16.0));
        }
        for &centre in &best {
            scene.add(Layer::BestPlan, Ink::Text, 0.9, Figure::Disc { centre, radius: 40.0 });
        }
        scene.add(Layer::BestPlan, Ink::Text, 0.85, Figure::line(best, 26.0));
        scene
    }

    /// The pod's commands on each turn of a generation's best race.
    pub fn commands(&self, heat: &Heat) -> Vec<Command> {
        let mut commands = Vec::new();
        self.drive(&pack(&heat.plans[0]), |command, _| commands.push(command));
        commands
    }

    fn line(&self, plan: &[([u8; 2], u8)]) -> Vec<Vec2> {
        let mut line = vec![self.start.pods()[0].body.position];
        self.drive(&pack(plan), |_, position| line.push(position));
        line
    }

    /// The turns that a plan takes. `watch` sees each command, and where it took the pod.
    fn drive(&self, plan: &[Gene], mut watch: impl FnMut(Command, Vec2)) -> f64 {
        let mut world = self.start.clone();
        while world.pods()[0].passed < world.track.finish() && world.clocks[0] >= 0 {
            let command = driver::command(&world, plan);
            world.steer(&[Some(command), None, None, None]);
            world.travel(|_, _| {});
            watch(command, world.pods()[0].body.position);
        }
        let pod = world.pods()[0];
        pod.passed_at + (world.track.finish() - pod.passed) as f64 * f64::from(CLOCK)
    }
}

fn pack(plan: &[([u8; 2], u8)]) -> Vec<Gene> {
    plan.iter().map(|&(dials, action)| Gene::new(dials, action)).collect()
}

impl Problem for Trial {
    fn genes(&self) -> usize {
        self.start.track.finish() * GENES_A_PASS
    }

    fn action_chances(&self) -> [f64; Gene::ACTIONS] {
        [BOOST_CHANCE, 0.0]
    }

    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>) {
        for (slot, score) in scores.0.iter_mut().enumerate() {
            *score = -self.drive(&Gene::unbatch(plans, slot), |_, _| {}) as f32;
        }
    }
}
