//! The genetic bot's search for one pod's plan, generation by generation.

use super::{Handles, Kind, Narration, Run, Timeline, chalk};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::game::{Illustrator, Thinking};
use crate::games::racing::bots::{Judge, Sketch, Style, Weights};
use crate::games::racing::lanes::{Push, Root};
use crate::games::racing::rules::{CHECKPOINT_RADIUS, MAX_LAPS, POD_RADIUS};
use crate::games::racing::{League, Pod, Track, World};
use crate::math::lanes::{BATCH, Level};
use crate::math::{Random, Vec2};
use crate::params::{Settings, params};
use crate::search::genetic::{Brood, Evolution, Genetics};
use crate::search::{Allowance, Budget, Gene};

const CHECKPOINTS: [usize; 2] = [2, 3];
const OPPONENT: usize = 4;
/// One run is mostly luck, so this many are averaged.
const RUNS: usize = 24;

params! {
    /// The search. Its limits keep it within a frame or two, since the page runs it at every move of a handle.
    pub struct Search in "Search" with genetics: Genetics, weights: Weights {
        /// How far each plan looks.
        depth: usize = 16, "Turns ahead".slider(1, 24).unit("turns");
        /// How many times sixteen plans are tried.
        generations: usize = 50, "Generations".slider(2, 100);
    }
}

pub(super) const KIND: Kind = Kind {
    name: "evolution",
    controls: &["population", "mutation_rate"],
    settings: || {
        let weights = Weights { hindrance: 0.0, saved_boost: 0.0, engine_off: 0.0, finish: 0.0, ..Weights::default() };
        Settings::new(&Search { weights, ..Search::default() })
    },
    handles: || {
        Handles::default()
            .pod("Pod", Ink::Seat(0), [[700, 1300], [450, 0]], 2.0)
            .place("Checkpoint 1", Ink::Muted, [5300, 1500], CHECKPOINT_RADIUS)
            .place("Checkpoint 2", Ink::Muted, [7100, 3800], CHECKPOINT_RADIUS)
            .place("Opponent", Ink::Seat(1), [3300, 700], POD_RADIUS)
    },
    play: |handles, settings, seed| Box::new(Breeding::new(handles, settings.read(), seed)),
};

type Scored = (f32, Vec<Gene>);

struct Generation {
    /// Worst first.
    children: Vec<Scored>,
    /// Of this generation and all before it.
    best: Scored,
}

/// Time is counted in generations.
struct Breeding {
    world: World,
    judge: Judge,
    generations: Vec<Generation>,
    typical: Vec<f64>,
}

impl Breeding {
    fn new(handles: &Handles, search: Search, seed: i64) -> Self {
        let (body, [first, second]) = (handles.body(0), CHECKPOINTS.map(|handle| handles.value(handle)));
        let mut world = World::new(Track::unchecked(MAX_LAPS, vec![second, first]), League::Bronze);
        world.pods_mut()[0] = Pod { body, heading: Some(body.velocity.angle()), ..Pod::default() };
        world.pods_mut()[1].body.position = handles.value(OPPONENT);
        let root = Root::new(&world, 0, &vec![[Push::COAST; 4]; search.depth]);
        let style = Style { boost_chance: 0.0, ..Style::default() };
        let judge = Judge::new(&world, 0, root, &style, &search.weights, Level::best());

        let evolve = |run: usize, watch: &mut dyn FnMut(&Brood)| {
            let mut allowance = Allowance::new(Budget { plans: search.generations * BATCH, ms: 0.0 }, judge.level);
            let evolution = Evolution { genetics: &search.genetics, problem: &judge, seeds: &[], until: 1.0 };
            evolution.run(&mut allowance, &mut Random::new(Random::derive(seed, run)), |_, brood| watch(brood));
        };
        let mut generations: Vec<Generation> = Vec::new();
        evolve(0, &mut |brood| generations.push(Generation::after(generations.last(), brood)));
        let mut typical = vec![0.0; generations.len()];
        for run in 0..RUNS {
            let (mut best, mut means) = (f32::NEG_INFINITY, typical.iter_mut());
            evolve(run, &mut |brood| {
                best = brood.scores.0.into_iter().fold(best, f32::max);
                *means.next().expect("every run is as long") += f64::from(best) / RUNS as f64;
            });
        }
        Self { world, judge, generations, typical }
    }

    fn index_at(&self, time: f64) -> usize {
        (time as usize).min(self.generations.len() - 1)
    }
}

impl Generation {
    fn after(last: Option<&Self>, brood: &Brood) -> Self {
        let mut children: Vec<Scored> =
            (0..BATCH).map(|slot| (brood.scores.0[slot], brood.plan(slot).collect())).collect();
        children.sort_by(|a, b| a.0.total_cmp(&b.0));
        let challenger = &children[BATCH - 1];
        let best = last.map(|last| &last.best).filter(|best| best.0 >= challenger.0).unwrap_or(challenger).clone();
        Self { children, best }
    }
}

impl Run for Breeding {
    fn timeline(&self) -> Timeline {
        Timeline {
            stops: (0..self.generations.len()).map(|index| index as f64).collect(),
            ticks: self.generations.len() - 1,
            seconds: 8.0,
            best: self.generations.iter().map(|generation| generation.best.0.into()).collect(),
            typical: self.typical.clone(),
        }
    }

    fn draw(&self, scene: &mut Scene, time: f64) {
        for (passed, name) in ["1", "2"].into_iter().enumerate() {
            let centre: Vec2 = self.world.track.next(passed);
            scene.add(Layer::Map, Ink::Muted, 0.14, Figure::Disc { centre, radius: CHECKPOINT_RADIUS });
            chalk::label(scene, centre, name, Ink::Muted);
        }
        let Generation { children, best } = &self.generations[self.index_at(time)];
        let mut thinking = Thinking::default();
        let sketch = Sketch { world: &self.world, root: &self.judge.root, opponent: &[], level: self.judge.level };
        sketch.draw(children.clone(), best.1.clone(), &mut thinking);
        scene.add_thinking(0, 2, &thinking, 1.0);
        let [own, opponent] = [0, 1].map(|pod| self.world.pods()[pod].body);
        chalk::pod(scene, own.position, own.velocity.angle(), Ink::Seat(0));
        chalk::ball(scene, opponent.position, Ink::Seat(1));
    }

    fn narrate(&self, time: f64) -> Narration {
        let index = self.index_at(time);
        let (score, plan) = &self.generations[index].best;
        let terms = self.judge.explain(plan);
        let terms: Vec<String> = terms.iter().map(|term| format!("{} {:+.0}", term.label, term.value)).collect();
        Narration { title: format!("Generation {}: best score {score:.0}", index + 1), text: terms.join(" · ") }
    }
}
