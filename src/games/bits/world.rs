//! The exact state, and the forces of one turn, in the order of operations of CodinGame's referee.

use super::rules::*;
use super::{Charm, Collision, Options, Spell};
use crate::math::Vec2;
use crate::physics::Body;
use std::ops::Range;

/// What a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A player.
    Wizard,
    /// A ball.
    Snaffle,
    /// A heavy ball that chases wizards.
    Bludger,
}

impl Kind {
    /// Its size.
    pub const fn radius(self) -> f64 {
        [400.0, 150.0, 200.0][self as usize]
    }

    /// The speed that it gains from a force of 1.
    pub const fn inverse_mass(self) -> f64 {
        [1.0, 2.0, 0.125][self as usize]
    }

    /// The share of its velocity that it keeps after each turn.
    pub const fn friction(self) -> f64 {
        [0.75, 0.75, 0.9][self as usize]
    }

    /// Its name, in lower case.
    pub fn noun(self) -> &'static str {
        ["wizard", "snaffle", "bludger"][self as usize]
    }
}

/// What a wizard does on one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Thrusts toward a point.
    Move(Vec2, u32),
    /// Throws its snaffle toward a point, with some power.
    Throw(Vec2, u32),
    /// Casts a spell on the body with an id.
    Cast(Spell, usize),
}

/// Everything on the field between two turns. Bodies go by id: wizards, then snaffles, then bludgers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct World {
    /// The rules.
    pub options: Options,
    /// How many turns have been played.
    pub turn: usize,
    /// By id. A snaffle that has scored drifts on, and a bludger can still hit it.
    pub bodies: [Body; MAX_BODIES],
    /// By id: whether it is a snaffle that has left play.
    pub scored: [bool; MAX_BODIES],
    /// By wizard: the snaffle in its hands.
    pub held: [Option<usize>; WIZARDS],
    /// By wizard: it can grab on the coming turn if this is at most 1.
    pub cooldowns: [u8; WIZARDS],
    /// By wizard, then by spell.
    pub charms: [[Option<Charm>; 4]; WIZARDS],
    /// By bludger, from 0: the wizard that it hit last, and so does not chase.
    pub victims: [Option<usize>; 2],
    /// By seat.
    pub scores: [u32; 2],
    /// By seat.
    pub magic: [u32; 2],
    /// By id, a bit for each snaffle that this one was let go inside of, and passes through until they part.
    pub(super) tangled: [u16; MAX_BODIES],
    snaffle_count: usize,
}

/// The unit vector, or zero for the zero vector.
fn direction(vector: Vec2) -> Vec2 {
    if vector == Vec2::ZERO { vector } else { vector.unit() }
}

impl World {
    /// Before the first turn, with every body still at the origin.
    pub fn new(options: Options, snaffle_count: usize) -> Self {
        Self {
            options,
            turn: 0,
            bodies: Default::default(),
            scored: Default::default(),
            held: Default::default(),
            cooldowns: Default::default(),
            charms: Default::default(),
            victims: Default::default(),
            scores: [0; 2],
            magic: [0; 2],
            tangled: Default::default(),
            snaffle_count,
        }
    }

    /// The ids of all bodies.
    pub fn ids(&self) -> Range<usize> {
        0..self.bludgers().end
    }

    /// The ids of the snaffles, in play or not.
    pub fn snaffles(&self) -> Range<usize> {
        WIZARDS..WIZARDS + self.snaffle_count
    }

    /// The ids of the snaffles that have not scored.
    pub fn in_play(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.snaffles().filter(|snaffle| !self.scored[*snaffle])
    }

    /// The ids of the bludgers.
    pub fn bludgers(&self) -> Range<usize> {
        let first = self.snaffles().end;
        first..first + if self.options.bludgers { 2 } else { 0 }
    }

    /// What the body with an id is.
    pub fn kind(&self, id: usize) -> Kind {
        match id {
            _ if id < WIZARDS => Kind::Wizard,
            _ if id < self.snaffles().end => Kind::Snaffle,
            _ => Kind::Bludger,
        }
    }

    /// Where a body is.
    pub fn position(&self, id: usize) -> Vec2 {
        self.bodies[id].position
    }

    /// The squared distance between two bodies.
    pub fn separation(&self, one: usize, other: usize) -> f64 {
        (self.position(other) - self.position(one)).length_squared()
    }

    /// Whether a snaffle is in someone's hands.
    pub fn is_held(&self, snaffle: usize) -> bool {
        self.held.contains(&Some(snaffle))
    }

    /// How many goals win.
    pub fn goals_to_win(&self) -> u32 {
        self.snaffle_count as u32 / 2 + 1
    }

    /// Whether a seat has won on goals, or no snaffle is left.
    pub fn is_decided(&self) -> bool {
        self.scores.iter().any(|score| *score >= self.goals_to_win()) || self.in_play().next().is_none()
    }

    /// Whether a seat may cast a spell on an id, given enough magic.
    pub fn can_target(&self, seat: usize, spell: Spell, id: usize) -> bool {
        self.ids().contains(&id) && !self.scored[id] && spell.takes(self.kind(id)) && !team(seat).contains(&id)
    }

    /// The spells that act on the coming turn, each with its caster.
    pub fn spells(&self) -> impl Iterator<Item = (usize, Spell, Charm)> + '_ {
        let slots = (0..WIZARDS).flat_map(|wizard| Spell::ALL.map(|spell| (wizard, spell)));
        slots.filter_map(|(wizard, spell)| Some((wizard, spell, self.charms[wizard][spell as usize]?)))
    }

    /// The spells that were paid for on the last turn, each with its caster.
    pub fn fresh_spells(&self) -> impl Iterator<Item = (usize, Spell, Charm)> + '_ {
        self.spells().filter(|(_, spell, charm)| charm.turns == spell.duration(self.options.version))
    }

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

    /// The wizard that a bludger goes for, if it can see any.
    pub fn prey(&self, bludger: usize) -> Option<usize> {
        let hides =
            |wizard: usize| self.charms[wizard][Spell::Obliviate as usize].is_some_and(|charm| charm.target == bludger);
        let victim = self.victims[bludger - self.bludgers().start];
        let seen = (0..WIZARDS).filter(|wizard| Some(*wizard) != victim && !team(wizard / 2).into_iter().any(hides));
        self.nearest(bludger, seen)
    }

    /// The nearest of some bodies to another, the first on a tie.
    pub fn nearest(&self, to: usize, ids: impl Iterator<Item = usize>) -> Option<usize> {
        ids.min_by(|a, b| self.separation(to, *a).total_cmp(&self.separation(to, *b)))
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
