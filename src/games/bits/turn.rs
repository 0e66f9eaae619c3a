//! The forces of one turn, in the order of operations of CodinGame's referee.

use super::rules::*;
use super::{Charm, Collision, Command, Kind, Spell, World};
use crate::math::Vec2;
use crate::physics::Body;

/// The unit vector, or zero for the zero vector.
fn direction(vector: Vec2) -> Vec2 {
    if vector == Vec2::ZERO { vector } else { vector.unit() }
}

impl World {
    /// Plays a turn.
    pub fn play(&mut self, commands: &[Option<Command>; WIZARDS]) {
        self.play_watched(commands, |_, _, _| {});
    }

    /// Plays a turn. `watch` sees the world just after each collision, with the share of the turn that has passed.
    pub fn play_watched(&mut self, commands: &[Option<Command>; WIZARDS], watch: impl FnMut(&Self, f64, Collision)) {
        self.untangle();
        let casts: [_; WIZARDS] = std::array::from_fn(|wizard| self.obey(wizard, commands[wizard]));
        self.bludgers().for_each(|bludger| self.chase(bludger));
        self.enchant();
        if self.options.spells {
            self.magic = self.magic.map(|magic| (magic + 1).min(MAX_MAGIC));
        }
        self.travel(watch);
        for id in self.ids() {
            // Halves go away from zero, unlike in racing.
            let round = |vector: Vec2| Vec2::new(vector.x.round(), vector.y.round());
            let Body { position, velocity } = self.bodies[id];
            self.bodies[id] = Body { position: round(position), velocity: round(velocity * self.kind(id).friction()) };
        }
        for (charms, cast) in self.charms.iter_mut().zip(casts) {
            for slot in charms.iter_mut() {
                *slot = slot.filter(|charm| charm.turns > 1).map(|charm| Charm { turns: charm.turns - 1, ..charm });
            }
            if let Some((spell, target)) = cast {
                charms[spell as usize] = Some(Charm { target, turns: spell.duration(self.options.version) });
            }
        }
        self.turn += 1;
    }

    fn push(&mut self, id: usize, force: Vec2) {
        let gain = force * self.kind(id).inverse_mass();
        self.bodies[id].velocity += gain;
    }

    /// Whether two snaffles touch.
    fn overlap(&self, one: usize, other: usize) -> bool {
        let reach = 2.0 * Kind::Snaffle.radius();
        self.separation(one, other) <= reach * reach
    }

    /// Puts held snaffles in their wizards' hands, and forgets the tangles of those that have parted.
    fn untangle(&mut self) {
        (0..WIZARDS).for_each(|wizard| self.carry(wizard));
        for one in self.snaffles() {
            for other in WIZARDS..one {
                let is_tangled = self.tangled[one] & (1 << other) != 0 || self.is_held(one) || self.is_held(other);
                self.tangled[one] &= !(1 << other);
                self.tangled[one] |= u16::from(is_tangled && self.overlap(one, other)) << other;
            }
        }
    }

    /// Has whatever a body holds move with it.
    pub(super) fn carry(&mut self, id: usize) {
        if let Some(&Some(snaffle)) = self.held.get(id) {
            self.bodies[snaffle] = self.bodies[id];
        }
    }

    /// A wizard lets go of its snaffle and carries out its command. Returns the spell that it has paid for.
    fn obey(&mut self, wizard: usize, command: Option<Command>) -> Option<(Spell, usize)> {
        let snaffle = self.held[wizard].take();
        self.cooldowns[wizard] = if snaffle.is_some() { COOLDOWN } else { self.cooldowns[wizard].saturating_sub(1) };
        let accio = &mut self.charms[wizard][Spell::Accio as usize];
        *accio = accio.filter(|charm| Some(charm.target) != snaffle && !self.scored[charm.target]);

        let from = self.position(wizard);
        // The referee normalises twice, which can change the last bit.
        let force = |to: Vec2, size: u32| direction(direction(to - from)) * f64::from(size);
        match command? {
            Command::Move(to, thrust) => self.push(wizard, force(to, thrust)),
            Command::Throw(to, power) => self.push(snaffle?, force(to, power)),
            Command::Cast(spell, target) => {
                let magic = &mut self.magic[wizard / 2];
                *magic = magic.checked_sub(spell.cost(self.options.version))?;
                return Some((spell, target));
            }
        }
        None
    }

    fn chase(&mut self, bludger: usize) {
        if let Some(prey) = self.prey(bludger) {
            self.push(bludger, direction(self.position(prey) - self.position(bludger)) * BLUDGER_FORCE);
        }
    }

    fn enchant(&mut self) {
        for spell in [Spell::Petrificus, Spell::Accio, Spell::Flipendo] {
            for wizard in 0..WIZARDS {
                let Some(Charm { target, .. }) = self.charms[wizard][spell as usize] else { continue };
                if spell == Spell::Petrificus {
                    self.bodies[target].velocity = Vec2::ZERO;
                    continue;
                }
                let offset = self.position(target) - self.position(wizard);
                let size = spell.strength() * (1e6 / offset.length_squared());
                self.push(target, direction(offset) * size.clamp(-MAX_SPELL_FORCE, MAX_SPELL_FORCE));
            }
        }
    }
}
