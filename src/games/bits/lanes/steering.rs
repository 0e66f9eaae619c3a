//! Thrusts and throws: by genes, by simple rules, and the bludgers' own.

use super::Rollout;
use super::moves::MIDDLE;
use super::rollout::NOBODY;
use super::spells::Cast;
use crate::games::bits::rules::*;
use crate::games::bits::{Kind, Spell};
use crate::math::lanes::{Floats, Lanes, Mask, Points, Words};
use crate::physics::TINY;
use crate::search::Genes;

/// A squared distance beyond any on the field.
const FAR: f32 = 1e9;

impl<L: Lanes> Rollout<'_, L> {
    /// Has a seat's wizards thrust or throw, or pay for a spell.
    #[inline(always)]
    pub(super) fn steer(&mut self, seat: usize, casts: &mut [Option<Cast<L>>; WIZARDS]) {
        let mut taken = self.splat(NOBODY);
        for wizard in team(seat) {
            let mut acts = self.solid[wizard];
            let aim = if let Some(row) = self.plans[seat].get(2 * self.turn + wizard % 2) {
                let genes = Genes(Words::load(self.lanes, row, self.first));
                casts[wizard] = self.pay_for_spell(wizard, genes);
                if let Some(cast) = &casts[wizard] {
                    acts = cast.spell.equals(NOBODY);
                }
                let [x, y] = genes.dials();
                Points { x: x - MIDDLE as f32, y: y - MIDDLE as f32 }
            } else {
                self.aim_by_rules(wizard, &mut taken)
            };
            self.exert(wizard, aim, acts);
        }
    }

    /// At the goal, or at the nearest snaffle that the other wizard has not `taken`, allowing for a turn's drift.
    #[inline(always)]
    fn aim_by_rules(&self, wizard: usize, taken: &mut Floats<L>) -> Points<L> {
        let (goal, from) = (self.point(goal_of(wizard / 2)), self.positions[wizard]);
        let (mut target, mut quarry, mut least) = (goal, *taken, self.splat(2.0 * FAR));
        for &snaffle in &self.root.snaffles {
            let offset = self.positions[snaffle] - from;
            let distance = offset.dot(offset) + self.splat(FAR).only(taken.equals(snaffle as f32));
            let is_nearest = distance.below(least) & self.solid[snaffle];
            least = is_nearest.select(distance, least);
            quarry = is_nearest.select(self.splat(snaffle as f32), quarry);
            target = Points::select(is_nearest, self.positions[snaffle] + self.velocities[snaffle], target);
        }
        *taken = quarry;
        Points::select(self.holds(wizard), goal, target) - from - self.velocities[wizard]
    }

    /// A throw or a thrust at full strength.
    #[inline(always)]
    fn exert(&mut self, wizard: usize, aim: Points<L>, acts: Mask<L>) {
        let (root, holds) = (self.root, self.holds(wizard));
        let direction = aim * (self.splat(1.0) / aim.length().max(TINY));
        self.accelerate(wizard, direction * MAX_THRUST as f32, acts & !holds);
        if holds.any() {
            let throw = direction * (MAX_POWER as f32 * Kind::Snaffle.inverse_mass() as f32);
            for &snaffle in &root.snaffles {
                self.accelerate(snaffle, throw, acts & self.held[wizard].equals(snaffle as f32));
            }
        }
    }

    #[inline(always)]
    pub(super) fn chase(&mut self, bludger: usize) {
        let (world, turn) = (&self.root.world, self.turn);
        let victim = self.victims[bludger - world.bludgers().start];
        let hides = |wizard: usize| {
            let charm = world.charms[wizard][Spell::Obliviate as usize];
            charm.is_some_and(|charm| charm.target == bludger && turn < charm.turns.into())
        };
        let (mut aim, mut least) = (Points::splat(self.lanes, [0.0; 2]), self.splat(FAR));
        for wizard in 0..WIZARDS {
            if hides(wizard) || hides(wizard ^ 1) {
                continue;
            }
            let offset = self.positions[wizard] - self.positions[bludger];
            let is_nearest = offset.dot(offset).below(least) & !victim.equals(wizard as f32);
            least = is_nearest.select(offset.dot(offset), least);
            aim = Points::select(is_nearest, offset, aim);
        }
        let gain = self.splat((BLUDGER_FORCE * Kind::Bludger.inverse_mass()) as f32) / least.sqrt().max(TINY);
        self.velocities[bludger] = self.velocities[bludger] + aim * gain;
    }
}
