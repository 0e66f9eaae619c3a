//! How a game looks.

use super::scene::Scene;
use serde::Serialize;

/// How a seat is doing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    /// 0 leads.
    pub rank: usize,
    /// A few words: "lap 2/3 · 0.4 checkpoints behind".
    pub text: String,
}

/// How well a seat did over some turns, as one number by which to compare settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pace {
    /// What was measured: "Lap time".
    pub label: &'static str,
    /// How much.
    pub value: f64,
    /// Of the value: "turns".
    pub unit: &'static str,
    /// Whether it was scaled up from a part of the whole.
    pub estimated: bool,
}

/// How a timeline marks an event, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Marker {
    /// Pieces met.
    Impact,
    /// A seat came closer to winning.
    Progress,
    /// A seat protected itself.
    Defence,
    /// A seat spent something scarce.
    Burst,
}

/// A sort of thing that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EventKind {
    /// In the game's own words: "Checkpoint".
    pub label: &'static str,
    /// How it is marked.
    pub marker: Marker,
}

/// Something worth a mark on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Event {
    /// In turns since the start.
    pub time: f64,
    /// Whose it is, if it belongs to one seat.
    pub seat: Option<usize>,
    /// What happened.
    pub kind: EventKind,
}

/// How far the first seat led, turn by turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Lead {
    /// Of the values: "checkpoints".
    pub unit: &'static str,
    /// At the end of each turn. Negative while it is behind.
    pub values: Vec<f64>,
}

/// How a game looks. `history` holds the state before the first turn and after each turn up to the one shown.
pub trait View: Sized {
    /// What [`View::lead`] counts.
    const LEAD_UNIT: &'static str;

    /// The picture at `fraction` of the way through the last turn of `history`; 1 is its end.
    fn draw(history: &[Self], fraction: f64) -> Scene;

    /// How each seat is doing at the end of `history`.
    fn standings(history: &[Self]) -> Vec<Standing>;

    /// A seat's pace from when `since_turn` turns had been played. Nothing while that is too short to mean much.
    fn pace(history: &[Self], seat: usize, since_turn: usize) -> Option<Pace>;

    /// What happened on the last turn of `history`, in order of time.
    fn events(history: &[Self]) -> Vec<Event>;

    /// How far the first seat is ahead of the best of the others at the end of `history`.
    fn lead(history: &[Self]) -> f64;
}
