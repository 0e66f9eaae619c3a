//! How a game introduces itself.

use serde::Serialize;

/// What a visitor first meets of a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Showcase {
    /// One sentence on what there is to see.
    pub sentence: &'static str,
    /// The bots in the first two seats. Any further seat gets the second.
    pub bots: [&'static str; 2],
    /// The `plans` of each bot that searches: few enough that more make a visible difference.
    pub plans: usize,
    /// A kind of map. Empty for the first.
    pub map: &'static str,
    /// At normal speed.
    pub turns_a_second: f64,
}

impl Showcase {
    /// What suits any game.
    pub const PLAIN: Self = Self {
        sentence: "The bots search as they play: each thin line is a plan that one of them tried.",
        bots: ["champion", "rookie"],
        plans: 1000,
        map: "",
        turns_a_second: 8.0,
    };
}
