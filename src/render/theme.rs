//! The colour of each ink.

use crate::game::scene::Ink;
use serde::{Deserialize, Serialize};

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Theme {
    /// Light on near black.
    #[default]
    Dark,
    /// Dark on near white.
    Light,
}

/// Dark, then light. Each has a contrast of 4.5 or more with its background, so that it can colour text.
const SEATS: [[&str; 2]; 4] =
    [["#4cc9f0", "#0672a0"], ["#ff9f43", "#b85000"], ["#c79bff", "#7c3fd0"], ["#8be37a", "#277a2c"]];

impl Theme {
    /// An ink as a CSS colour, always `#rrggbb`. Thinking that no seat has claimed is taken as the first seat's.
    pub fn colour(self, ink: Ink) -> &'static str {
        let colours = match ink {
            Ink::Seat(seat) => SEATS[seat % SEATS.len()],
            Ink::Own => SEATS[0],
            Ink::Opponent => SEATS[1],
            Ink::Text => ["#eef3fa", "#16202e"],
            Ink::Muted => ["#8499bd", "#5a6c8a"],
            Ink::Background => ["#0c1017", "#f4f6fa"],
            Ink::Surface => ["#182234", "#ffffff"],
            Ink::Flame => ["#ffd27a", "#f57c14"],
            Ink::Flash => ["#fff7e0", "#ffc933"],
            Ink::Shield => ["#b9c4ff", "#5446e0"],
            Ink::Prize => ["#ffd27a", "#c9a100"],
            Ink::Spell => ["#2bffe6", "#00857a"],
        };
        colours[self as usize]
    }

    /// The seats' CSS colours, in order.
    pub fn seat_colours(self) -> [&'static str; 4] {
        std::array::from_fn(|seat| self.colour(Ink::Seat(seat)))
    }
}
