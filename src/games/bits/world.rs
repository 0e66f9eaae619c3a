//! The exact state.

use super::rules::*;
use super::{Charm, Options, Spell};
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
}
