//! Playing plans forward from a root, turn by turn.

use super::outlook::Tests;
use super::{Engine, OPPONENT_RUNNER, OWN_RUNNER, Root};
use crate::games::racing::rules::*;
use crate::math::lanes::{Floats, Lanes, Mask, Points, Row, Words};
use crate::physics::TINY;
use crate::search::Genes;

/// One pod, in each lane.
#[derive(Clone, Copy)]
pub struct PodLanes<L: Lanes> {
    /// Where it is.
    pub position: Points<L>,
    /// Units per turn.
    pub velocity: Points<L>,
    /// Its next checkpoint. After the finish that is very far away.
    pub checkpoint: Points<L>,
    /// The length of the straight lines from where it was at the root, through each checkpoint up to that one.
    pub route: Floats<L>,
    /// How many checkpoints it has passed since the root.
    pub gained: Floats<L>,
    /// When it passed the last of them, in turns since the root.
    pub passed_at: Floats<L>,
    pub(super) inverse_mass: Floats<L>,
    /// For how much of this turn it had flown when it last bounced.
    pub(super) bounced_at: Floats<L>,
    /// No lane has gained more checkpoints than this.
    most_gained: usize,
}

/// Four pods in each lane, in the places that [`Root`] gives them.
pub struct Rollout<'a, L: Lanes> {
    /// Where it started.
    pub root: &'a Root,
    /// The pods.
    pub pods: [PodLanes<L>; 4],
    /// Their engines, set a turn ahead until the last. Those of pods that follow a forecast stay as they were at the root.
    pub engines: [Engine<L>; 4],
    pub(super) lanes: L,
    plans: &'a [Row<u32>],
    /// The slot of the batch that is in the first lane.
    first: usize,
    /// How many turns have been played.
    turn: Floats<L>,
    /// The tests that the root could not foresee: those of pods that, in some lane, have bounced or passed a checkpoint.
    pub(super) unforeseen: Tests,
}

impl<L: Lanes> PodLanes<L> {
    #[inline(always)]
    fn new(lanes: L, root: &Root, place: usize) -> Self {
        let (pod, zero) = (&root.pods[place], Floats::splat(lanes, 0.0));
        Self {
            position: Points::splat(lanes, pod.position),
            velocity: Points::splat(lanes, pod.velocity),
            checkpoint: Points::splat(lanes, pod.stages[0].checkpoint),
            route: Floats::splat(lanes, pod.stages[0].route),
            gained: zero,
            passed_at: zero,
            inverse_mass: zero,
            bounced_at: zero,
            most_gained: 0,
        }
    }
}

impl<'a, L: Lanes> Rollout<'a, L> {
    /// Starts on the plans in the chunk of a batch from slot `first`. From a [`Root::free`], the batch has the searching
    /// team's whole plans and then the opponent's.
    #[inline(always)]
    pub fn new(lanes: L, root: &'a Root, plans: &'a [Row<u32>], first: usize) -> Self {
        let pods = [
            PodLanes::new(lanes, root, 0),
            PodLanes::new(lanes, root, 1),
            PodLanes::new(lanes, root, 2),
            PodLanes::new(lanes, root, 3),
        ];
        let mut rollout = Self {
            root,
            pods,
            engines: [
                Engine::new(lanes, root, 0),
                Engine::new(lanes, root, 1),
                Engine::new(lanes, root, 2),
                Engine::new(lanes, root, 3),
            ],
            lanes,
            plans,
            first,
            turn: Floats::splat(lanes, 0.0),
            unforeseen: Tests::default(),
        };
        rollout.set_engines(OWN_RUNNER, 0, rollout.turn);
        rollout
    }

    /// A number in every lane.
    #[inline(always)]
    pub fn splat(&self, value: f32) -> Floats<L> {
        Floats::splat(self.lanes, value)
    }

    /// Plays the next turn, given its number.
    #[inline(always)]
    pub fn play_turn(&mut self, turn: usize) {
        let root = self.root;
        self.fire_engines(OWN_RUNNER);
        if let Some(pushes) = root.forecast.get(turn) {
            for (pod, push) in self.pods[OPPONENT_RUNNER..].iter_mut().zip(pushes) {
                pod.velocity = pod.velocity + Points::splat(self.lanes, push.acceleration);
                pod.inverse_mass = Floats::splat(self.lanes, push.inverse_mass);
            }
        } else {
            self.set_engines(OPPONENT_RUNNER, root.turns() + turn, self.turn);
            self.fire_engines(OPPONENT_RUNNER);
        }
        // No bounce changes an engine, so the processor can set next turn's while it waits on this turn's contacts.
        if turn + 1 < root.turns() {
            self.set_engines(OWN_RUNNER, turn + 1, self.turn + 1.0);
        }

        let foreseen = root.tests[turn];
        self.travel(foreseen);
        self.end_turn(0, foreseen);
        self.end_turn(1, foreseen);
        self.end_turn(2, foreseen);
        self.end_turn(3, foreseen);
        self.turn = self.turn + 1.0;
    }

    /// For the team whose runner is at a place, by the genes of one turn of the batch.
    #[inline(always)]
    fn set_engines(&mut self, runner: usize, batch_turn: usize, now: Floats<L>) {
        let (lanes, root) = (self.lanes, self.root);
        let rows = &self.plans[batch_turn * root.team_size..];
        self.engines[runner].set(lanes, root, Genes(Words::load(lanes, &rows[0], self.first)), now);
        // A parked blocker has no genes of its own, and follows the runner's.
        self.engines[runner + 1].set(
            lanes,
            root,
            Genes(Words::load(lanes, &rows[root.team_size - 1], self.first)),
            now,
        );
    }

    #[inline(always)]
    fn fire_engines(&mut self, runner: usize) {
        for place in [runner, runner + 1] {
            self.pods[place].velocity = self.pods[place].velocity + self.engines[place].acceleration;
            self.pods[place].inverse_mass = self.engines[place].inverse_mass;
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, place: usize, foreseen: Tests) {
        if foreseen.and(self.unforeseen).includes(Tests::checkpoint(place)) {
            self.test_checkpoint(place, self.splat(1.0), None);
            self.pods[place].bounced_at = self.splat(0.0);
        }
        self.pods[place].velocity = (self.pods[place].velocity * FRICTION as f32).trunc();
    }

    /// Credits a pod that has flown through its checkpoint since the turn began or it last bounced, up to the fraction
    /// `now` of the turn.
    #[inline(always)]
    pub(super) fn test_checkpoint(&mut self, place: usize, now: Floats<L>, only: Option<Mask<L>>) {
        let (lanes, root) = (self.lanes, &self.root.pods[place]);
        let (reach_squared, one) = (self.splat(root.checkpoint_reach_squared), self.splat(1.0));
        let pod = &mut self.pods[place];
        let (offset, flown) = (pod.position - pod.checkpoint, now - pod.bounced_at);
        let (along, speed_squared) = (offset.dot(pod.velocity), pod.velocity.dot(pod.velocity).max(TINY));
        let nearest = offset - pod.velocity * (along / speed_squared).max(0.0).min(flown);
        let mut passes = nearest.dot(nearest).below(reach_squared);
        if let Some(only) = only {
            passes = passes & only;
        }
        if !passes.any() {
            return;
        }

        self.unforeseen = self.unforeseen.and(Tests::checkpoint(place));
        let discriminant = along * along - speed_squared * (offset.dot(offset) - reach_squared);
        let since_entry = ((along + discriminant.max(0.0).sqrt()) / speed_squared).max(0.0).min(flown);
        pod.passed_at = passes.select(now - since_entry + self.turn, pod.passed_at);
        pod.gained = pod.gained + one.only(passes);
        // Lanes cannot look their next checkpoint up, so each one that some lane may have reached is offered to all.
        if pod.gained.equals((pod.most_gained + 1) as f32).any() {
            pod.most_gained += 1;
        }
        for (gained, stage) in root.stages.iter().enumerate().take(pod.most_gained + 1).skip(1) {
            let is_next = pod.gained.equals(gained as f32);
            pod.checkpoint = Points::select(is_next, Points::splat(lanes, stage.checkpoint), pod.checkpoint);
            pod.route = is_next.select(Floats::splat(lanes, stage.route), pod.route);
        }
    }

    /// Where a pod has no checkpoint left to aim for: it has finished, or gone further than a plan can.
    #[inline(always)]
    pub fn has_finished(&self, place: usize) -> Mask<L> {
        self.pods[place].gained.equals((self.root.pods[place].stages.len() - 1) as f32)
    }
}
