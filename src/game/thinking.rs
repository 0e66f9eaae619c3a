//! A bot's account of one decision.

use super::scene::{Figure, Ink, Layer, Shape};
use crate::math::Vec2;
use crate::search::Method;
use crate::search::genetic::{Census, Generation};

/// How much a bot is asked to explain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub enum Detail {
    /// Only how much work it did, which costs nothing.
    Counts,
    /// Also shapes, the forecast and the numbers for the charts.
    #[default]
    Picture,
    /// Also one generation in full, or the last if there are fewer. The shapes then show that generation alone.
    Generation(usize),
}

/// One named part of a score.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Term {
    /// The label of the parameter that weighs it.
    pub label: String,
    /// What it adds to the score, weight included.
    pub value: f32,
}

/// What the genes of a plan mean.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Legend {
    /// Each turn of a plan has a gene for each of these.
    pub pieces: Vec<String>,
    /// The two dials.
    pub dials: [String; 2],
    /// The special actions, from number 1.
    pub actions: Vec<String>,
}

impl Legend {
    /// From the names of the pieces, the dials and the actions.
    pub fn new(pieces: &[&str], dials: [&str; 2], actions: &[&str]) -> Self {
        let names = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        Self { pieces: names(pieces), dials: dials.map(String::from), actions: names(actions) }
    }
}

/// What a bot considered on one turn: shapes for the scene and numbers for the charts.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub struct Thinking {
    /// What was asked for.
    pub detail: Detail,
    /// How many plans were scored.
    pub plans: usize,
    /// How many turns were simulated for plans that differ from their parent.
    pub simulated_turns: usize,
    /// Drawn under the pieces. [`Ink::Own`] stands for the bot's seat.
    pub shapes: Vec<Shape>,
    /// For each piece of the next seat, in the game's order: where it is expected after each of the coming turns.
    pub forecast: Vec<Vec<Vec2>>,
    /// Why the chosen plan scored as it did.
    pub terms: Vec<Term>,
    /// The kind of search that the rest is about.
    pub method: Method,
    /// How many batches the search for its own plan scored.
    pub generations: usize,
    /// The population at even steps through that search.
    pub progress: Vec<Census>,
    /// The generation that was asked for.
    pub generation: Option<(Legend, Generation)>,
}

impl Thinking {
    /// An empty account, for a bot to fill.
    pub fn new(detail: Detail) -> Self {
        Self { detail, ..Self::default() }
    }

    /// Adds a shape.
    pub fn draw(&mut self, layer: Layer, ink: Ink, opacity: f64, figure: Figure) {
        self.shapes.push(Shape { layer, ink, opacity, figure });
    }
}
