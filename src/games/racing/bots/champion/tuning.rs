//! The champion's parameters.

use crate::games::racing::bots::planning::{Blocking, Jostling, Style, Weights};
use crate::params::params;
use crate::search::Budget;
use crate::search::genetic::Genetics;

params! {
    /// All the parameters of the champion.
    pub struct Tuning in "Opponent model" with budget: Budget, style: Style, genetics: Genetics, weights: Weights {
        /// The share of the thinking that goes into a plan for the opponent.
        opponent_share: f64 = 0.2, "Opponent's share".slider(0, 0.9);
        /// At 0 a plan gets its mean score against the predictions, and at 1 its worst.
        caution: f64 = 0.25, "Caution".slider(0, 1);
        /// Whether it also expects the opponent to follow the rookie's rules.
        expect_rules: bool = true, "Expect simple rules";
        /// Whether it also expects the opponent to go on with the plan that was evolved for it last turn.
        expect_last: bool = true, "Expect the last prediction";
    }
}

impl Tuning {
    /// The settings that did best in the arena.
    pub fn tuned() -> Self {
        let blocking = Blocking { post_distance: 420.0, post_slack: 1200.0, rescue: 50 };
        let jostling = Jostling {
            opponent_momentum: 1.45,
            haste: 240.0,
            blocker_near: 0.07,
            blocker_across: 0.5,
            way_barred: 0.62,
        };
        Self {
            style: Style { blocking, shield_chance: 0.04, ..Style::default() },
            genetics: Genetics { population: 7, mutation_rate: 0.18, amplitude_last: 0.3, ..Genetics::default() },
            weights: Weights {
                jostling,
                hindrance: 0.7,
                checkpoint: 2850.0,
                momentum: 2.1,
                runner_facing: 420.0,
                blocker_post: 1.3,
                blocker_facing: 470.0,
                saved_boost: 5100.0,
                engine_off: 450.0,
                ..Weights::default()
            },
            ..Self::default()
        }
    }
}
