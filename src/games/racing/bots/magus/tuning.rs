//! The parameters of the genetic bots.

use crate::games::racing::bots::planning::{Style, Weights};
use crate::params::{choices, params};
use crate::search::Budget;
use crate::search::genetic::Genetics;

choices! {
    /// What the opponent is expected to do.
    pub enum Opponent {
        /// Neither turn nor thrust.
        Coasts = "coast" "Coasts",
        /// Follow the rookie's rules, in reply to the plan that won last turn.
        Rules = "rules" "Simple rules",
        /// Follow a plan that is evolved for it first.
        Evolved = "evolved" "Evolved",
    }
}

params! {
    /// All the parameters of a genetic bot.
    pub struct Tuning in "Opponent model" with budget: Budget, style: Style, genetics: Genetics, weights: Weights {
        /// What it expects of the opponent: to coast, to follow simple rules, or to follow a plan evolved for it.
        opponent: Opponent = Opponent::Rules, "Opponent";
        /// The share of the thinking that goes into an evolved opponent's plan.
        opponent_share: f64 = 0.2, "Opponent's share".slider(0, 0.9);
        /// Whether that plan is evolved against its own last winner, rather than against pods that coast.
        opponent_replies: bool = false, "Opponent replies";
    }
}
