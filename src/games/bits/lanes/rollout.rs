//! Playing plans forward from a root, turn by turn.

use super::Root;
use super::spells::Charms;
use crate::games::bits::rules::*;
use crate::math::Vec2;
use crate::math::lanes::{Floats, Lanes, Mask, Points, Row};

/// By seat, a batch of plans: a row for each wizard on each turn. Where a seat's rows end, simple rules play on.
pub type Plans<'a> = [&'a [Row<u32>]; 2];

/// Stands for no body where a lane holds an id.
pub(super) const NOBODY: f32 = -1.0;

/// A world in each lane. Bodies go by id, as in [`World`](crate::games::bits::World).
pub struct Rollout<'a, L: Lanes> {
    /// Where it started.
    pub root: &'a Root,
    /// How many turns have been played since.
    pub turn: usize,
    /// By id.
    pub positions: [Points<L>; MAX_BODIES],
    /// By id.
    pub velocities: [Points<L>; MAX_BODIES],
    /// By id: 1 for a snaffle that has scored for seat 0 since the root, -1 for seat 1, and otherwise 0.
    pub goals: [Floats<L>; MAX_BODIES],
    /// By wizard: the id of the snaffle in its hands, or a negative number.
    pub held: [Floats<L>; WIZARDS],
    /// By wizard.
    pub cooldowns: [Floats<L>; WIZARDS],
    /// By seat.
    pub magic: [Floats<L>; 2],
    /// By id: where it collides, which a snaffle does not once it is held or has scored.
    pub(super) solid: [Mask<L>; MAX_BODIES],
    /// By wizard: where it can still grab on this turn.
    pub(super) grasping: [Mask<L>; WIZARDS],
    /// By bludger, from 0.
    pub(super) victims: [Floats<L>; 2],
    pub(super) charms: Charms<L>,
    pub(super) lanes: L,
    pub(super) plans: Plans<'a>,
    /// The slot of the batch that is in the first lane.
    pub(super) first: usize,
}

impl<'a, L: Lanes> Rollout<'a, L> {
    /// Starts on the plans in the chunk of a batch from slot `first`.
    #[inline(always)]
    pub fn new(lanes: L, root: &'a Root, plans: Plans<'a>, first: usize) -> Self {
        let (world, zero) = (&root.world, Floats::splat(lanes, 0.0));
        let (origin, always) = (Points { x: zero, y: zero }, zero.equals(0.0));
        let number = |id: Option<usize>| id.map_or(NOBODY, |id| id as f32);
        let mut rollout = Self {
            root,
            turn: 0,
            positions: [origin; MAX_BODIES],
            velocities: [origin; MAX_BODIES],
            goals: [zero; MAX_BODIES],
            held: [zero; WIZARDS],
            cooldowns: [zero; WIZARDS],
            magic: [zero + world.magic[0] as f32, zero + world.magic[1] as f32],
            solid: [always; MAX_BODIES],
            grasping: [always; WIZARDS],
            victims: [zero + number(world.victims[0]), zero + number(world.victims[1])],
            charms: Charms::new(lanes, world),
            lanes,
            plans,
            first,
        };
        for &id in &root.bodies {
            rollout.positions[id] = rollout.point(world.bodies[id].position);
            rollout.velocities[id] = rollout.point(world.bodies[id].velocity);
        }
        for wizard in 0..WIZARDS {
            rollout.held[wizard] = zero + number(world.held[wizard]);
            rollout.cooldowns[wizard] = zero + f32::from(world.cooldowns[wizard]);
        }
        rollout
    }

    /// A number in every lane.
    #[inline(always)]
    pub fn splat(&self, value: f32) -> Floats<L> {
        Floats::splat(self.lanes, value)
    }

    /// A point in every lane.
    #[inline(always)]
    pub fn point(&self, point: Vec2) -> Points<L> {
        Points::splat(self.lanes, [point.x as f32, point.y as f32])
    }

    /// Where a wizard has a snaffle in its hands.
    #[inline(always)]
    pub fn holds(&self, wizard: usize) -> Mask<L> {
        !self.held[wizard].equals(NOBODY)
    }

    /// Plays the next turn.
    #[inline(always)]
    pub fn play_turn(&mut self) {
        let root = self.root;
        for &snaffle in &root.snaffles {
            self.solid[snaffle] = self.goals[snaffle].equals(0.0);
        }
        // New spells go into a list of their own, since the old ones still act on this turn.
        let mut casts = [None; WIZARDS];
        for seat in 0..2 {
            self.steer(seat, &mut casts);
        }
        for bludger in root.world.bludgers() {
            self.chase(bludger);
        }
        self.enchant();
        for (wizard, cast) in casts.iter().enumerate() {
            self.let_go(wizard);
            if let Some(cast) = cast {
                self.begin_spell(wizard, cast);
            }
        }
        if root.world.options.spells {
            let most = self.splat(MAX_MAGIC as f32);
            self.magic = [(self.magic[0] + 1.0).min(most), (self.magic[1] + 1.0).min(most)];
        }
        self.travel();
        self.end_turn();
    }

    #[inline(always)]
    fn let_go(&mut self, wizard: usize) {
        let waited = (self.cooldowns[wizard] - 1.0).max(0.0);
        self.cooldowns[wizard] = self.holds(wizard).select(self.splat(COOLDOWN.into()), waited);
        self.grasping[wizard] = self.cooldowns[wizard].equals(0.0);
        self.held[wizard] = self.splat(NOBODY);
    }

    /// Halves go away from zero.
    #[inline(always)]
    fn round(&self, value: Floats<L>) -> Floats<L> {
        (value + value.below(self.splat(0.0)).select(self.splat(-0.5), self.splat(0.5))).trunc()
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        let (root, one) = (self.root, self.splat(1.0));
        for &snaffle in &root.snaffles {
            let x = self.positions[snaffle].x;
            let goal = one.only(self.splat(FIELD.x as f32).at_most(x)) - one.only(x.at_most(self.splat(0.0)));
            self.goals[snaffle] = self.solid[snaffle].select(goal, self.goals[snaffle]);
        }
        for &id in &root.bodies {
            let (position, kept) = (self.positions[id], self.velocities[id] * root.world.kind(id).friction() as f32);
            self.positions[id] = Points { x: position.x + 0.5, y: position.y + 0.5 }.trunc();
            self.velocities[id] = Points { x: self.round(kept.x), y: self.round(kept.y) };
        }
        for wizard in 0..WIZARDS {
            if !self.holds(wizard).any() {
                continue;
            }
            for &snaffle in &root.snaffles {
                let carried = self.held[wizard].equals(snaffle as f32);
                self.positions[snaffle] = Points::select(carried, self.positions[wizard], self.positions[snaffle]);
                self.velocities[snaffle] = Points::select(carried, self.velocities[wizard], self.velocities[snaffle]);
            }
        }
        self.turn += 1;
    }

    /// Adds to a body's velocity where a mask is true.
    #[inline(always)]
    pub(super) fn accelerate(&mut self, id: usize, gain: Points<L>, mask: Mask<L>) {
        self.velocities[id] = self.velocities[id] + Points { x: gain.x.only(mask), y: gain.y.only(mask) };
    }
}
