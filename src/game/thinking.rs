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

/// How much a bot is asked to explain. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub enum Detail {
    /// Only how much work it did, which costs nothing.
    Counts,
    /// Also shapes and the terms of the score.
    #[default]
    Picture,
}

/// What a bot considered on one turn: shapes for the scene and numbers for the charts.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub struct Thinking {
    /// What was asked for.
    pub detail: Detail,
    /// Drawn under the pieces. [`Ink::Own`](super::scene::Ink::Own) stands for the bot's seat.
    pub shapes: Vec<Shape>,
    /// How many plans were scored.
    pub plans: usize,
    /// How many turns were simulated for plans that differ from their parent.
    pub simulated_turns: usize,
    /// Why the chosen plan scored as it did.
    pub terms: Vec<Term>,
}

impl Thinking {
    /// An empty account, for a bot to fill.
    pub fn new(detail: Detail) -> Self {
        Self { detail, ..Self::default() }
    }
}
