//! What any search shows of itself.

use super::genetic::{Census, Generation};

/// The kinds of search. Each gives the parts of a [`Step`] a meaning of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Method {
    /// A population and its children.
    #[default]
    Genetic,
    /// Chains and their proposals.
    Annealing,
    /// The best line of each depth, and leaves.
    Minimax,
    /// The most visited line, and descents.
    Forest,
}

impl Method {
    /// Whether the plan with the highest score is the one played. A tree also asks what the opponent would allow.
    pub fn plays_its_record(self) -> bool {
        matches!(self, Self::Genetic | Self::Annealing)
    }
}

/// A search that has just scored a batch. Nothing is worked out until it is asked for.
pub trait Step {
    /// The plans that it holds, the one that it favours first, and the batch.
    fn generation(&self) -> Generation;

    /// The same in numbers, for the batch with this index. Nothing while it holds no plan.
    fn census(&self, index: usize) -> Option<Census>;
}
