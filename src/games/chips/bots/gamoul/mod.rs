//! The bot that came third, after Gamoul's write-up: each chip tries a ring of directions, and nothing is simulated.
//!
//! The method and the scores are Gamoul's. The horizon, the numbers that the write-up leaves out and the fear of deadly
//! edges are ours.

mod sweep;

use super::sight::Sight;
use super::sketch::{self, PEN, Paths};
use crate::game::scene::{Figure, Ink, Layer};
use crate::game::{Bot, Detail, Effort, Preset, Term, Thinking};
use crate::games::chips::rules::CENTRE;
use crate::games::chips::{Answer, Chips, Observation, Opening, Options};
use crate::params::params;
use sweep::{Shot, Sweep};

/// The angle step is at its coarsest once its chips times all entities come to this.
const FULL_LOAD: f64 = 250.0;

params! {
    /// All the parameters of the bot after Gamoul.
    pub struct Tuning in "Sweep" {
        /// The angle between two directions when there is little on the table.
        finest_step: f64 = 0.1, "Finest step".slider(0.02, 1).limits(0.01, 6.28).unit("radians").featured();
        /// The same with many chips and entities, when time was short.
        coarsest_step: f64 = 0.5, "Coarsest step".slider(0.02, 1).limits(0.01, 6.28).unit("radians");
        /// If one push reaches no meal, it tries up to this many in a row.
        pushes: usize = 3, "Pushes in a row".slider(1, 5);
        /// What each push after the first counts for, since it comes later.
        later_push: f64 = 0.85, "Later pushes".slider(0, 1);
        /// Collisions further off than this are ignored.
        horizon: f64 = 10.0, "Horizon".slider(1, 40).limits(0, 300).unit("turns").featured();
        /// How many pushes toward its chip it expects of a bigger enemy.
        fear: f64 = 1.0, "Fear".slider(0, 3).limits(0, 10).unit("pushes");
        /// Whether a target that is due to hit something else first is taken as what the two become.
        look_ahead: bool = true, "Look ahead at targets";
        /// A chip that heads for a wall this near is mirrored in it. At 0 it knows of no walls.
        wall_distance: f64 = 150.0, "Wall distance".slider(0, 800).unit("units");
    }
}

/// Ways to break it that show what each part is for.
pub const PRESETS: &[Preset] = &[
    Preset {
        title: "No look-ahead",
        watch: "It chases droplets that merge on the way, and arrives to find them bigger than itself.",
        key: "look_ahead",
        value: "false",
    },
    Preset {
        title: "No walls",
        watch: "Its rays run off the table, so it never sees what waits after a bounce.",
        key: "wall_distance",
        value: "0",
    },
];

/// A bot that scores each direction by the first thing that a chip would hit.
#[derive(Clone, Debug)]
pub struct Gamoul(Sight);

impl Bot<Chips> for Gamoul {
    type Params = Tuning;

    fn new(options: &Options, opening: &Opening) -> Self {
        Self(Sight::new(options, opening))
    }

    fn observe(&mut self, observation: &Observation) {
        self.0.observe(observation);
    }

    fn decide(&mut self, tuning: &Tuning, Effort { thinking, .. }: Effort) -> Answer {
        let (sight, world) = (&self.0, &self.0.world);
        let load = ((sight.chips().count() * world.entities.len()) as f64 / FULL_LOAD).min(1.0);
        let step = tuning.finest_step + (tuning.coarsest_step - tuning.finest_step) * load;
        let sweeps: Vec<Sweep> = sight.chips().map(|chip| Sweep::run(world, chip, tuning, step)).collect();
        if let Some(thinking) = thinking {
            thinking.plans = sweeps.iter().map(|sweep| sweep.shots.len()).sum();
            if thinking.detail != Detail::Counts {
                self.draw(&sweeps, thinking);
            }
        }
        sight.answer(sweeps.iter().map(|sweep| sweep.best().heading))
    }

    fn played(&mut self, _: &Answer) {}
}

impl Gamoul {
    /// Draws each ray up to its collision, and rings each chosen target at the size expected of it.
    fn draw(&self, sweeps: &[Sweep], thinking: &mut Thinking) {
        /// How many turns of the opponents' straight lines are shown.
        const FORECAST_TURNS: u8 = 4;
        let line = |shot: &Shot| shot.corners().into_iter().map(|corner| corner + CENTRE).collect();
        let mut shots: Vec<&Shot> = sweeps.iter().flat_map(|sweep| &sweep.shots).collect();
        shots.sort_by(|a, b| a.score.total_cmp(&b.score));
        PEN.fan(thinking, &shots, |share| share.iter().map(|shot| line(shot)).collect());
        PEN.best(thinking, sweeps.iter().map(|sweep| line(sweep.best())).collect());
        for (chip, best) in self.0.chips().zip(sweeps.iter().map(Sweep::best)) {
            thinking.terms.push(Term { label: format!("Chip {}", chip.id), value: best.score as f32 });
            if let Some(target) = best.target {
                let centre = target.position_after(best.time) + CENTRE;
                let ring = Figure::Ring { centre, radius: target.radius, width: 1.2, dashed: true };
                thinking.draw(Layer::BestPlan, Ink::Own, 0.9, ring);
            }
        }
        let paths: Paths = (self.0.world.entities.iter())
            .filter_map(|chip| {
                Some((chip.owner?, (0..=FORECAST_TURNS).map(|turn| chip.position_after(turn.into())).collect()))
            })
            .collect();
        sketch::forecast(thinking, self.0.seat, &paths);
    }
}
