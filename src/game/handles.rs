//! The handles by which a pointer moves a piece, or changes its velocity.

use super::scene::{Figure, Ink, Layer, Scene};
use super::{Edit, Piece};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};

/// The arrow is as long as the piece travels in this many turns.
const ARROW_TURNS: f64 = 2.0;

// In radii of the piece.
const RING: f64 = 1.3;
const KNOB: f64 = 0.4;
/// From the centre to the knob of a piece at rest, so that it can be told from the piece.
const REST: f64 = 2.0;

/// What a pointer holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grip {
    /// Its index among the game's pieces.
    pub piece: usize,
    /// Whether it is the tip of the arrow, or the piece itself.
    pub is_arrow: bool,
    /// From the pointer to what it holds.
    pub offset: Vec2,
}

impl Grip {
    /// The nearest handle that a point is on, or misses by at most `slop`.
    pub fn at(pieces: &[Piece], point: Vec2, slop: f64) -> Option<Self> {
        let handles = in_play(pieces).flat_map(|(index, piece)| {
            let grip = |is_arrow, at: Vec2| Self { piece: index, is_arrow, offset: at - point };
            [(grip(false, piece.position), RING * piece.radius), (grip(true, tip(piece)), KNOB * piece.radius)]
        });
        let hits = handles.filter(|(grip, reach)| grip.offset.length() <= reach + slop).map(|(grip, _)| grip);
        hits.min_by(|a, b| a.offset.length().total_cmp(&b.offset.length()))
    }

    /// The edit that brings the handle to the pointer.
    pub fn drag(self, piece: &Piece, point: Vec2) -> Edit {
        let to = point + self.offset;
        if !self.is_arrow {
            return Edit { piece: self.piece, position: to, velocity: piece.velocity };
        }
        let arrow = to - piece.position;
        let speed = (arrow.length() - REST * piece.radius).max(0.0) / ARROW_TURNS;
        Edit { piece: self.piece, position: piece.position, velocity: arrow.unit() * speed }
    }
}

/// Draws the handles of every piece, with the selected one's strongest.
pub fn draw(scene: &mut Scene, pieces: &[Piece], selected: usize) {
    for (index, piece) in in_play(pieces) {
        let (&Piece { position, radius, .. }, tip) = (piece, tip(piece));
        let (opacity, width) = (if index == selected { 1.0 } else { 0.6 }, radius / 10.0);
        let ring = Figure::Ring { centre: position, radius: RING * radius, width, dashed: index != selected };
        let shaft = Figure::line([position + (tip - position).unit() * (RING * radius), tip], width);
        let knob = Figure::Disc { centre: tip, radius: KNOB * radius };
        scene.add(Layer::Pieces, Ink::Text, opacity, ring);
        scene.add(Layer::Pieces, Ink::Text, opacity, shaft);
        scene.add(Layer::Pieces, piece.seat.map_or(Ink::Muted, Ink::Seat), 1.0, knob);
        scene.add(Layer::Pieces, Ink::Text, opacity, Figure::ring(tip, KNOB * radius, width));
    }
}

fn in_play(pieces: &[Piece]) -> impl Iterator<Item = (usize, &Piece)> {
    pieces.iter().enumerate().filter(|(_, piece)| piece.radius > 0.0)
}

fn tip(piece: &Piece) -> Vec2 {
    let direction = if piece.velocity == Vec2::ZERO { Vec2::new(1.0, 0.0) } else { piece.velocity.unit() };
    piece.position + direction * (REST * piece.radius) + piece.velocity * ARROW_TURNS
}
