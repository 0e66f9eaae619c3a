//! How a game looks.

use super::scene::Scene;
use serde::Serialize;

/// How a seat is doing.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// 0 leads.
    pub rank: usize,
    /// A few words: "lap 2/3".
    pub text: String,
}

/// How a game looks. `history` holds the state before the first turn and after each turn up to the one shown.
pub trait View: Sized {
    /// The picture at `fraction` of the way through the last turn of `history`; 1 is its end.
    fn draw(history: &[Self], fraction: f64) -> Scene;

    /// How each seat is doing at the end of `history`.
    fn standings(history: &[Self]) -> Vec<Standing>;
}
