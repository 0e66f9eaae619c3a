//! Kitteh's parameters, and ways to break it.

use crate::game::Preset;
use crate::params::params;
use crate::search::Budget;

params! {
    /// The list of angle counts, one for each depth. The first 0 ends it.
    pub struct Branching in "Movement tree" {
        /// How many evenly spaced directions it tries for the coming turn.
        angles_1: usize = 16, "Angles, turn 1".slider(1, 32).limits(1, 64).unit("angles").featured();
        /// How many it tries after each of those. At 0 the tree ends.
        angles_2: usize = 8, "Angles, turn 2".slider(0, 16).limits(0, 64).unit("angles").featured();
        /// How many it tries on the third turn. At 0 the tree ends.
        angles_3: usize = 4, "Angles, turn 3".slider(0, 16).limits(0, 64).unit("angles").featured();
        /// How many it tries on the fourth turn. At 0 the tree ends.
        angles_4: usize = 0, "Angles, turn 4".slider(0, 8).limits(0, 64).unit("angles");
        /// How many it tries on the fifth turn. At 0 the tree ends.
        angles_5: usize = 0, "Angles, turn 5".slider(0, 8).limits(0, 64).unit("angles");
        /// Points for grabbing a snaffle, where a point is one unit nearer to it.
        grab_bonus: f64 = 500.0, "Grab".slider(0, 3000).limits(0, 100_000).unit("points");
    }
}

impl Branching {
    /// The angle count at each depth.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        [self.angles_1, self.angles_2, self.angles_3, self.angles_4, self.angles_5]
            .into_iter()
            .take_while(|count| *count > 0)
    }
}

params! {
    /// All the parameters of Kitteh.
    pub struct Tuning in "Throws and spells" with budget: Budget, branching: Branching {
        /// How many evenly spaced throws it tries.
        throw_angles: usize = 32, "Throw angles".slider(4, 128).limits(1, 720).unit("angles");
        /// For how long simple rules play on from each throw.
        throw_turns: usize = 8, "Throw look-ahead".slider(1, 30).limits(1, 100).unit("turns").featured();
        /// For how long simple rules play on from each spell, and from no spell.
        spell_turns: usize = 10, "Spell look-ahead".slider(1, 30).limits(1, 100).unit("turns");
        /// What a spell must gain over no spell, where a point is one unit of a snaffle's way toward the goal.
        threshold: f64 = 2500.0, "Spell threshold".slider(0, 10_000).limits(0, 1_000_000).unit("points").featured();
        /// Points for each goal, beyond the ground that the snaffle has covered.
        goal: f64 = 3000.0, "Goals".slider(0, 10_000).limits(0, 100_000).unit("points");
        /// How much each turn counts, as a share of the turn before it.
        decay: f64 = 0.95, "Decay".slider(0.1, 1);
    }
}

/// Each takes one thing away.
pub const PRESETS: &[Preset] = &[
    Preset {
        title: "No threshold",
        watch: "Any gain is enough, so its magic goes on feeble spells and is seldom there for a Flipendo.",
        key: "threshold",
        value: "0",
    },
    Preset {
        title: "Four directions",
        watch: "The tree has four trunks, and the wizards zigzag.",
        key: "angles_1",
        value: "4",
    },
    Preset {
        title: "Short-sighted throws",
        watch: "The fan of throws shrinks to a star. It no longer sees who will catch the snaffle.",
        key: "throw_turns",
        value: "1",
    },
];
