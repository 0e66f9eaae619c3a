//! A bot's account of one decision.

use super::scene::Shape;

/// One named part of a score.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub struct Term {
    /// The label of the parameter that weighs it.
    pub label: String,
    /// What it adds to the score, weight included.
    pub value: f32,
}

/// What a bot considered on one turn: shapes for the scene and numbers for the charts.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub struct Thinking {
    /// Drawn under the pieces. [`Ink::Own`](super::scene::Ink::Own) stands for the bot's seat.
    pub shapes: Vec<Shape>,
    /// How many plans were scored.
    pub plans: usize,
    /// How many turns were simulated for plans that differ from their parent.
    pub simulated_turns: usize,
    /// Why the chosen plan scored as it did.
    pub terms: Vec<Term>,
}
