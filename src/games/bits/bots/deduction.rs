//! Working out the opponent's spells from how things moved: the last turn is played again under each suspicion.

use crate::games::bits::rules::{MAX_BODIES, MAX_POWER, MAX_THRUST, WIZARDS, team};
use crate::games::bits::{Charm, Command, Kind, Spell, Version, World};
use crate::physics::Body;

/// A body that ends within this of where it was seen is explained, in squared units of position and velocity.
/// It is not 0, since the opponent's thrusts and throws are only known to the nearest unit.
const TOLERANCE: f64 = 8.0;

/// One turn, of which the start is believed and the end has been seen.
pub(super) struct Inquiry {
    pub opponent: usize,
    pub before: World,
    pub commands: [Option<Command>; WIZARDS],
    /// By id, at the end of the turn.
    pub seen: [Option<Body>; MAX_BODIES],
}

impl Inquiry {
    /// The end of the turn, if the beliefs are right.
    pub fn replay(&self) -> World {
        self.replay_from(self.before)
    }

    fn replay_from(&self, mut world: World) -> World {
        world.play(&self.commands);
        world
    }

    /// Changes the beliefs to fit what was seen.
    pub fn deduce(&mut self) {
        self.deduce_commands();
        let mut after = self.replay();
        for id in self.before.ids() {
            // What the opponent does with its own wizards and the snaffles in their hands is anyone's guess.
            let is_theirs = team(self.opponent).iter().any(|own| *own == id || self.before.held[*own] == Some(id));
            if !is_theirs && self.error(&after, id) > 0.0 {
                self.explain(id, self.error(&after, id));
                after = self.replay();
            }
        }
    }

    /// Takes the opponent's thrusts and throws to be what would close the gap, had nothing been in the way.
    fn deduce_commands(&mut self) {
        /// Targets are far off, since a near one could be the wizard's own place.
        const REACH: f64 = 1000.0;
        let idle = self.replay();
        for wizard in team(self.opponent) {
            let force = |id: usize| {
                let gap = self.seen[id]?.position - idle.position(id);
                Some(gap / self.before.kind(id).inverse_mass()).filter(|force| force.length() > 1.0)
            };
            let from = self.before.position(wizard);
            let thrust = force(wizard)
                .map(|force| Command::Move(from + force * REACH, (force.length().round() as u32).min(MAX_THRUST)));
            let throw = self.before.held[wizard]
                .and_then(force)
                .map(|force| Command::Throw(from + force * REACH, (force.length().round() as u32).min(MAX_POWER)));
            self.commands[wizard] = throw.or(thrust);
        }
    }

    fn error(&self, after: &World, id: usize) -> f64 {
        let Body { position, velocity } = after.bodies[id];
        let error =
            |seen: Body| (seen.position - position).length_squared() + (seen.velocity - velocity).length_squared();
        self.seen[id].map_or(0.0, error)
    }

    /// Tries every set of the opponent's spells on a body, and believes the simplest of those that fit best.
    fn explain(&mut self, id: usize, error: f64) {
        let (world, [first, second]) = (self.before, team(self.opponent));
        // Petrificus and Obliviate act the same whoever casts them.
        let slots = [
            (first, Spell::Flipendo),
            (second, Spell::Flipendo),
            (first, Spell::Accio),
            (second, Spell::Accio),
            (first, Spell::Petrificus),
            (first, Spell::Obliviate),
        ];
        let is_possible = |(_, spell): &(usize, Spell)| world.options.spells && spell.takes(world.kind(id));
        let slots: Vec<_> = slots.into_iter().filter(is_possible).collect();
        let mut doubts: Vec<u32> = (0..1 << slots.len()).collect();
        doubts.sort_by_key(|doubt| doubt.count_ones());

        let mut least = error.min(TOLERANCE + 1.0);
        for doubt in doubts {
            for mut suspect in with_any_victim(world, id) {
                let doubted = slots.iter().enumerate().filter(|(bit, _)| doubt >> bit & 1 == 1);
                doubted.for_each(|(_, &(wizard, spell))| toggle(&mut suspect, wizard, spell, id));
                let error = self.error(&self.replay_from(suspect), id);
                if error < least {
                    (least, self.before) = (error, suspect);
                }
                if error == 0.0 {
                    return;
                }
            }
        }
    }
}

/// A world, and then the same with each other last victim for a bludger, where the protocol hides that.
fn with_any_victim(world: World, id: usize) -> impl Iterator<Item = World> {
    let is_hidden = world.kind(id) == Kind::Bludger && world.options.version == Version::Contest;
    let others = (0..WIZARDS).filter(move |_| is_hidden).map(move |victim| {
        let mut other = world;
        other.victims[id - world.bludgers().start] = Some(victim);
        other
    });
    std::iter::once(world).chain(others)
}

/// Ends a wizard's spell on a target if it is believed in, and otherwise has it begin and be paid for.
fn toggle(world: &mut World, wizard: usize, spell: Spell, target: usize) {
    let (slot, version) = (&mut world.charms[wizard][spell as usize], world.options.version);
    if slot.is_some_and(|charm| charm.target == target) {
        *slot = None;
    } else {
        *slot = Some(Charm { target, turns: spell.duration(version) });
        world.magic[wizard / 2] = world.magic[wizard / 2].saturating_sub(spell.cost(version));
    }
}
