//! The things in a game that can be followed and moved.

use crate::math::Vec2;
use serde::{Deserialize, Serialize};

/// A thing that moves, such as a pod.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Piece {
    /// What it is, in lower case: "pod".
    pub noun: &'static str,
    /// Whose it is, if anyone's.
    pub seat: Option<usize>,
    /// Its centre.
    pub position: Vec2,
    /// Units per turn.
    pub velocity: Vec2,
    /// Its size, or 0 if it has left the game and only keeps the others' indices as they were.
    pub radius: f64,
}

/// Someone puts a piece somewhere between two turns, to see what would happen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edit {
    /// Its index among the game's pieces.
    pub piece: usize,
    /// Its new centre.
    pub position: Vec2,
    /// Its new velocity.
    pub velocity: Vec2,
}
