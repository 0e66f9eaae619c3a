//! The champion's parameters.

use crate::games::racing::bots::planning::{Blocking, Jostling, Style, Weights};
use crate::params::params;
use crate::search::genetic::Genetics;
use crate::search::Budget;

params! {
    /// All the parameters of the champion.
    pub struct Tuning in "Opponent model" with budget: Budget, style: Style, genetics: Genetics, weights: Weights {
        /// The share of the thinking that goes into a plan for the opponent.
        opponent_share: f64 = 0.15, "Opponent's share".slider(0, 0.9);
        /// At 0 a plan gets its mean score against the predictions, and at 1 its worst.
        caution: f64 = 0.5, "Caution".slider(0, 1);
        /// Whether it also expects the opponent to follow the rookie's rules.
        expect_rules: bool = true, "Expect simple rules";
        /// Whether it also expects the opponent to go on with the plan that was evolved for it last turn.
        expect_last: bool = true, "Expect the last prediction";
    }
}

impl Tuning {
    /// The settings that did best in the arena.
    pub fn tuned() -> Self {
        let blocking = Blocking { post_distance: 350.0, post_slack: 600.0, rescue: 50 };
        let jostling =
            Jostling { opponent_momentum: 1.7, haste: 200.0, blocker_near: 0.35, blocker_across: 1.0, way_barred: 0.5 };
        Self {
            style: Style { blocking, shield_chance: 0.06, ..Style::default() },
            genetics: Genetics { population: 6, ..Genetics::default() },
            weights: Weights {
                jostling,
                hindrance: 1.1,
                checkpoint: 3000.0,
                momentum: 2.2,
                runner_facing: 400.0,
                blocker_post: 0.65,
                blocker_facing: 300.0,
                saved_boost: 3300.0,
                engine_off: 330.0,
                ..Weights::default()
            },
            ..Self::default()
        }
    }
}
