//! The position that every plan of a search starts from.

use super::moves::heading;
use super::outlook::{Tests, tests_by_turn};
use crate::games::racing::rules::{CHECKPOINT_RADIUS, SHIELD_INVERSE_MASS};
use crate::games::racing::{Pod, Roles, World};
use crate::math::Vec2;
use crate::search::Gene;

/// The place in the model of the searching team's runner.
pub const OWN_RUNNER: usize = 0;
/// The place of its blocker.
pub const OWN_BLOCKER: usize = 1;
/// The place of the opponent's runner.
pub const OPPONENT_RUNNER: usize = 2;
/// The place of the opponent's blocker.
pub const OPPONENT_BLOCKER: usize = 3;

/// The searching team's pods must come this much further into a checkpoint, to allow for the model's rounding.
const CHECKPOINT_MARGIN: f64 = 3.0;
/// A place that no pod reaches, for absent pods and for the checkpoint after the finish.
const NOWHERE: f64 = -1e8;

pub(super) fn widen([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

fn narrow(point: Vec2) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

/// What a pod does on one turn, as far as other pods can tell. A bounce does not change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Push {
    pub(super) acceleration: [f32; 2],
    pub(super) inverse_mass: f32,
}

impl Push {
    /// No thrust and no shield.
    pub const COAST: Self = Self { acceleration: [0.0; 2], inverse_mass: 1.0 };

    /// That of a pod which has just been steered.
    pub fn of(pod: &Pod) -> Self {
        let direction = Vec2::from_angle(pod.heading.unwrap_or_default());
        let inverse_mass = if pod.is_heavy() { SHIELD_INVERSE_MASS } else { 1.0 };
        Self { acceleration: narrow(direction * pod.thrust), inverse_mass: inverse_mass as f32 }
    }
}

/// A checkpoint that lies ahead of a pod.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub checkpoint: [f32; 2],
    /// The length of the straight lines from the pod through each checkpoint up to this one.
    pub route: f32,
}

#[derive(Clone, Debug)]
pub(super) struct RootPod {
    pub position: [f32; 2],
    pub velocity: [f32; 2],
    pub direction: [f32; 2],
    pub engine_off: f32,
    pub has_boost: bool,
    pub checkpoint_reach_squared: f32,
    /// Its next checkpoints, as many as it could pass. The last is out of reach.
    pub stages: Vec<Stage>,
}

impl RootPod {
    fn new(world: &World, pod: &Pod, margin: f64, turns: usize) -> Self {
        // On overlapping checkpoints a pod passes one a turn, and another at a bounce.
        let reachable = pod.passed..world.track.finish().min(pod.passed + 2 * turns + 1);
        let (mut from, mut route) = (pod.body.position, 0.0);
        let mut stages = Vec::with_capacity(reachable.len() + 1);
        for checkpoint in reachable.map(|passed| world.track.next(passed)) {
            route += std::mem::replace(&mut from, checkpoint).distance(checkpoint);
            stages.push(Stage { checkpoint: narrow(checkpoint), route: route as f32 });
        }
        stages.push(Stage { checkpoint: [NOWHERE as f32; 2], route: route as f32 });
        Self {
            position: narrow(pod.body.position),
            velocity: narrow(pod.body.velocity),
            direction: narrow(Vec2::from_angle(heading(world, pod))),
            engine_off: pod.engine_off.into(),
            has_boost: !pod.boost_spent,
            checkpoint_reach_squared: ((CHECKPOINT_RADIUS - margin) * (CHECKPOINT_RADIUS - margin)) as f32,
            stages,
        }
    }
}

/// A position in the model's terms, and what the opponent is expected to do from there.
#[derive(Clone, Debug)]
pub struct Root {
    /// For each place in the model, the index of its pod in the world. The one-pod leagues have no blockers.
    pub places: [Option<usize>; 4],
    pub(super) pods: [RootPod; 4],
    /// For each turn, the pushes of the opponent's runner and blocker. Empty if they are steered.
    pub(super) forecast: Vec<[Push; 2]>,
    /// How many genes a team's plan has for each turn: the runner's, and then the blocker's.
    pub team_size: usize,
    pub(super) thrust_per_dial: f32,
    /// For each turn, the tests that it needs while no pod has bounced.
    pub(super) tests: Vec<Tests>,
}

impl Root {
    /// The root for the team that searches. `forecast` has each pod's push for each turn of a plan, by its index in
    /// the world; those of the searching team are ignored.
    pub fn new(world: &World, team: usize, forecast: &[[Push; 4]]) -> Self {
        let opponent = Roles::of(world, 1 - team);
        let push =
            |pushes: &[Push; 4]| [pushes[opponent.runner], opponent.blocker.map_or(Push::COAST, |pod| pushes[pod])];
        Self::build(world, team, forecast.len(), forecast.iter().map(push).collect())
    }

    /// A root from which the opponent's pods are steered too, for so many turns. Playing a turn, scoring and tracing
    /// then take batches of both teams' plans, end to end.
    pub fn free(world: &World, team: usize, turns: usize) -> Self {
        Self::build(world, team, turns, Vec::new())
    }

    fn build(world: &World, team: usize, turns: usize, forecast: Vec<[Push; 2]>) -> Self {
        let places = [Roles::of(world, team), Roles::of(world, 1 - team)];
        let places = [Some(places[0].runner), places[0].blocker, Some(places[1].runner), places[1].blocker];
        let pods = std::array::from_fn(|place| {
            // An absent pod is parked far from the others, which spares the model a branch at every step.
            let mut parked = Pod::default();
            parked.body.position = Vec2::new(NOWHERE * place as f64, 0.0);
            let margin = if place < OPPONENT_RUNNER { CHECKPOINT_MARGIN } else { 0.0 };
            RootPod::new(world, places[place].map_or(&parked, |pod| &world.pods()[pod]), margin, turns)
        });
        Self {
            places,
            pods,
            tests: tests_by_turn(world, places.map(|pod| Some(&world.pods()[pod?])), turns, &forecast),
            forecast,
            team_size: world.league.team_size(),
            thrust_per_dial: f32::from(world.league.max_thrust()) / f32::from(Gene::DIAL_MAX),
        }
    }

    /// How many turns a plan lasts.
    pub fn turns(&self) -> usize {
        self.tests.len()
    }
}
