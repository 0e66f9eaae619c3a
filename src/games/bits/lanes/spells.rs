//! Casting spells, and their forces. No gene casts Obliviate, so that one is the same in every lane and is not here.

use super::moves::target_count;
use super::rollout::NOBODY;
use super::{ACCIO_OR_PETRIFICUS, FLIPENDO, Rollout};
use crate::games::bits::rules::{MAX_SPELL_FORCE, WIZARDS, team};
use crate::games::bits::{Spell, World};
use crate::math::lanes::{Floats, Lanes, Points};
use crate::search::Genes;

/// In the order in which they act.
const SPELLS: [Spell; 3] = [Spell::Petrificus, Spell::Accio, Spell::Flipendo];
const PETRIFICUS_INDEX: f32 = 0.0;
const ACCIO_INDEX: f32 = 1.0;
const FLIPENDO_INDEX: f32 = 2.0;

/// A spell that a wizard has just paid for, in some lanes.
#[derive(Clone, Copy)]
pub(super) struct Cast<L: Lanes> {
    /// An index of [`SPELLS`], or [`NOBODY`].
    pub spell: Floats<L>,
    target: Floats<L>,
}

#[derive(Clone, Copy)]
struct Charm<L: Lanes> {
    target: Floats<L>,
    /// The first turn on which it no longer acts, counted from the root.
    ends: Floats<L>,
    /// A bit for each id that may be some lane's target.
    targets: u16,
}

/// By index of [`SPELLS`], then by wizard.
pub(super) struct Charms<L: Lanes>([[Charm<L>; WIZARDS]; 3]);

impl<L: Lanes> Charms<L> {
    #[inline(always)]
    pub fn new(lanes: L, world: &World) -> Self {
        let zero = Floats::splat(lanes, 0.0);
        let mut charms = [[Charm { target: zero, ends: zero, targets: 0 }; WIZARDS]; 3];
        for (slots, spell) in charms.iter_mut().zip(SPELLS) {
            for (slot, known) in slots.iter_mut().zip(&world.charms) {
                if let Some(charm) = known[spell as usize].filter(|charm| !world.scored[charm.target]) {
                    let (target, ends) = (zero + charm.target as f32, zero + f32::from(charm.turns));
                    *slot = Charm { target, ends, targets: 1 << charm.target };
                }
            }
        }
        Self(charms)
    }
}

impl<L: Lanes> Rollout<'_, L> {
    /// Reads the spells in a wizard's genes, as [`commands_for`](super::commands_for) does. Nothing if no lane casts.
    #[inline(always)]
    pub(super) fn pay_for_spell(&mut self, wizard: usize, genes: Genes<L>) -> Option<Cast<L>> {
        let (root, seat) = (self.root, wizard / 2);
        let (pushes, magic) = (genes.has_action(FLIPENDO), self.magic[seat]);
        let cost = |spell: Spell| spell.cost(root.world.options.version) as f32;
        let wishes =
            (pushes | genes.has_action(ACCIO_OR_PETRIFICUS)) & self.splat(cost(Spell::Petrificus)).at_most(magic);
        if !wishes.any() {
            return None;
        }
        let ([x, y], count) = (genes.dials(), target_count(&root.world) as f32);
        let quotient = ((x + y + 0.5) * (1.0 / count)).trunc();
        let choice = x + y - quotient * count;
        let pulls = !pushes & (quotient - (quotient * 0.5).trunc() * 2.0).equals(0.0);
        let is_wizard = choice.below(self.splat(2.0));
        let target = is_wizard.select(choice + team(1 - seat)[0] as f32, choice + (WIZARDS - 2) as f32);
        let mut is_allowed = is_wizard & !pulls;
        for &snaffle in &root.snaffles {
            is_allowed = is_allowed | (target.equals(snaffle as f32) & self.solid[snaffle]);
        }
        let price = pulls.select(self.splat(cost(Spell::Accio)), self.splat(cost(Spell::Petrificus)));
        let price = pushes.select(self.splat(cost(Spell::Flipendo)), price);
        let casts = wishes & is_allowed & price.at_most(magic);
        self.magic[seat] = magic - price.only(casts);
        let spell = pulls.select(self.splat(ACCIO_INDEX), self.splat(PETRIFICUS_INDEX));
        let spell = casts.select(pushes.select(self.splat(FLIPENDO_INDEX), spell), self.splat(NOBODY));
        if casts.any() { Some(Cast { spell, target }) } else { None }
    }

    /// Has a spell act from the next turn.
    #[inline(always)]
    pub(super) fn begin_spell(&mut self, wizard: usize, cast: &Cast<L>) {
        for (index, spell) in SPELLS.into_iter().enumerate() {
            let casts = cast.spell.equals(index as f32);
            if !casts.any() {
                continue;
            }
            let ends = self.splat((self.turn + 1) as f32 + f32::from(spell.duration(self.root.world.options.version)));
            let charm = &mut self.charms.0[index][wizard];
            (charm.target, charm.ends) = (casts.select(cast.target, charm.target), casts.select(ends, charm.ends));
            for &id in &self.root.bodies {
                charm.targets |= u16::from((casts & cast.target.equals(id as f32)).any()) << id;
            }
        }
    }

    /// Applies the spells in effect, while the wizards still hold their snaffles.
    #[inline(always)]
    pub(super) fn enchant(&mut self) {
        for (index, spell) in SPELLS.into_iter().enumerate() {
            for wizard in 0..WIZARDS {
                if self.charms.0[index][wizard].targets != 0 {
                    self.charms.0[index][wizard] = self.apply_charm(self.charms.0[index][wizard], spell, wizard);
                }
            }
        }
    }

    #[inline(always)]
    fn apply_charm(&mut self, mut charm: Charm<L>, spell: Spell, wizard: usize) -> Charm<L> {
        if spell == Spell::Accio {
            charm.ends = charm.ends.only(!(charm.target - self.held[wizard]).equals(0.0));
        }
        let (lasts, mut targets) = (self.splat(self.turn as f32).below(charm.ends), charm.targets);
        while targets != 0 {
            let id = targets.trailing_zeros() as usize;
            targets &= targets - 1;
            let acts = lasts & charm.target.equals(id as f32);
            if !acts.any() {
                charm.targets &= !(1 << id);
            } else if spell == Spell::Petrificus {
                self.velocities[id] = Points::select(acts, Points::splat(self.lanes, [0.0; 2]), self.velocities[id]);
            } else {
                let offset = self.positions[id] - self.positions[wizard];
                let squared = offset.dot(offset).max(1.0);
                let force =
                    (self.splat(spell.strength().abs() as f32 * 1e6) / squared).min(self.splat(MAX_SPELL_FORCE as f32));
                let gain = (spell.strength().signum() * self.root.world.kind(id).inverse_mass()) as f32;
                self.accelerate(id, offset * (force * gain / squared.sqrt()), acts);
            }
        }
        charm
    }
}
