//! The four spells.

use super::{Kind, Version};

/// In the order in which they act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spell {
    /// Hides the caster's team from a bludger.
    Obliviate,
    /// Stops its target.
    Petrificus,
    /// Pulls its target.
    Accio,
    /// Pushes its target.
    Flipendo,
}

/// A spell in effect. Each wizard can keep up one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charm {
    /// The id of what it acts on.
    pub target: usize,
    /// For how many more turns, the coming one included.
    pub turns: u8,
}

impl Spell {
    /// In the order in which they act.
    pub const ALL: [Self; 4] = [Self::Obliviate, Self::Petrificus, Self::Accio, Self::Flipendo];

    /// Its name. The command is the same in capitals.
    pub fn name(self) -> &'static str {
        ["Obliviate", "Petrificus", "Accio", "Flipendo"][self as usize]
    }

    /// In magic.
    pub fn cost(self, version: Version) -> u32 {
        [5, 10, if version == Version::Contest { 20 } else { 15 }, 20][self as usize]
    }

    /// For how many turns it acts, from the one after it is cast.
    pub fn duration(self, version: Version) -> u8 {
        [if version == Version::Contest { 3 } else { 4 }, 1, 6, 3][self as usize]
    }

    /// Its force at a distance of 1000, before the cap. It falls with the square of the distance, and a pull is negative.
    pub fn strength(self) -> f64 {
        [0.0, 0.0, -3000.0, 6000.0][self as usize]
    }

    /// Whether it can be cast on such a body. A team's own wizards are never allowed.
    pub fn takes(self, kind: Kind) -> bool {
        match kind {
            Kind::Bludger => true,
            Kind::Snaffle => self != Self::Obliviate,
            Kind::Wizard => matches!(self, Self::Petrificus | Self::Flipendo),
        }
    }
}
