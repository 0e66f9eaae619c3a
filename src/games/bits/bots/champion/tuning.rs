//! The champion's parameters, and ways to break it.

use crate::game::Preset;
use crate::params::params;
use crate::search::Budget;
use crate::search::genetic::Genetics;

params! {
    /// What a position is worth. A point is one unit of a snaffle's way toward the goal.
    pub struct Weights in "Score" {
        /// Points for each goal, beyond the ground that the snaffle has covered.
        goal: f64 = 5700.0, "Goals".slider(0, 10_000).limits(0, 100_000).unit("points");
        /// Points for each unit by which a snaffle is nearer to the far goal than to its own.
        ground: f64 = 1.0, "Ground".slider(0, 3).limits(0, 100);
        /// Points for each snaffle to which its wizards are much nearer than the opponent's.
        control: f64 = 5700.0, "Control".slider(0, 10_000).limits(0, 100_000).unit("points");
        /// Extra weight for the snaffle that decides the game if all that are better placed go in.
        decider: f64 = 2.0, "Deciding snaffle".slider(0, 4).limits(0, 100);
        /// Points lost for each unit between its wizards and two different snaffles.
        chase: f64 = 0.55, "Chase".slider(0, 2).limits(0, 100);
        /// Points for each unit between the opponent's wizards and two different snaffles.
        hindrance: f64 = 0.4, "Hindrance".slider(0, 2).limits(0, 100);
        /// Points for each snaffle in its hands, and against it for each in the opponent's.
        possession: f64 = 325.0, "Possession".slider(0, 4000).limits(0, 100_000).unit("points");
        /// Points for each unit of magic that it keeps. It casts when a spell gains more than it costs.
        magic: f64 = 500.0, "Magic".slider(0, 1000).limits(0, 100_000).unit("points").featured();
        /// Points for winning, and against it for losing.
        victory: f64 = 50_000.0, "Victory".slider(0, 200_000).limits(0, 1_000_000).unit("points");
        /// A snaffle is judged where so many turns of its velocity would take it. It comes to rest after 4.
        momentum: f64 = 2.9, "Snaffle momentum".slider(0, 4).unit("turns");
        /// Distances from wizards to snaffles are taken after so many turns of their velocities.
        drift: f64 = 0.3, "Drift allowance".slider(0, 4).unit("turns");
        /// The weight of each turn before the last. Without it, sooner is no better than later.
        haste: f64 = 0.65, "Earlier turns".slider(0, 1);
    }
}

params! {
    /// All the parameters of the champion.
    pub struct Tuning in "Plans" with budget: Budget, genetics: Genetics, weights: Weights {
        /// How far each plan looks. Short plans miss what a throw leads to, and long ones are hard to get right.
        depth: usize = 6, "Turns ahead".slider(1, 12).limits(1, 64).unit("turns").featured();
        /// The chance that a changed move casts a spell.
        spell_chance: f64 = 0.15, "Spell chance".slider(0, 1);
        /// The share of the thinking that goes into a plan for the opponent. At 0 it expects simple rules.
        opponent_share: f64 = 0.25, "Opponent's share".slider(0, 0.9);
        /// For how many turns the opponent is expected to follow that plan, before simple rules take over.
        trust: usize = 3, "Trust in the prediction".slider(1, 12).limits(1, 64).unit("turns");
    }
}

impl Tuning {
    /// The settings that did best in the arena.
    pub fn tuned() -> Self {
        let budget = Budget { plans: 5000, ..Budget::default() };
        let genetics = Genetics { population: 12, mutation_rate: 0.5, amplitude_last: 0.05, ..Genetics::default() };
        Self { budget, genetics, ..Self::default() }
    }
}

/// Each takes one thing away.
pub const PRESETS: &[Preset] = &[
    Preset {
        title: "Free magic",
        watch: "Magic is worth nothing to it, so it casts at the first small gain and seldom saves up for a Flipendo.",
        key: "magic",
        value: "0",
    },
    Preset {
        title: "One turn ahead",
        watch: "The fan shrinks to a stub. A spell first acts a turn after it is cast, so it sees no use for magic.",
        key: "depth",
        value: "1",
    },
    Preset {
        title: "No mutation",
        watch: "Children are mere copies, so the score stays flat, and it never comes upon a spell.",
        key: "mutation_rate",
        value: "0",
    },
];
