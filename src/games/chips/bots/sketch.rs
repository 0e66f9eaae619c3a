//! Drawing plans.

use super::sight::Sight;
use crate::game::scene::{Figure, Ink, Layer};
use crate::game::{Illustrator, Legend, Pen, Thinking};
use crate::games::chips::rules::{CENTRE, MAX_SEATS, TABLE};
use crate::math::Vec2;
use crate::search::Gene;

pub const PEN: Pen = Pen::on(TABLE);

/// Each chip's seat, and its centre now and after each turn that it lasts.
pub type Paths = Vec<(usize, Vec<Vec2>)>;

/// The position that plans are drawn from.
pub struct Sketch<'a> {
    pub sight: &'a Sight,
    /// Plays a plan out.
    pub paths: &'a dyn Fn(&[Gene]) -> Paths,
}

/// A seat's paths, in the picture's coordinates.
fn lines(paths: &Paths, seat: usize) -> Vec<Vec<Vec2>> {
    let own = paths.iter().filter(|(owner, _)| *owner == seat);
    own.map(|(_, path)| path.iter().map(|point| *point + CENTRE).collect()).collect()
}

/// Draws the paths expected of every other seat, and records the next one's.
pub fn forecast(thinking: &mut Thinking, seat: usize, paths: &Paths) {
    let next = if paths.iter().any(|(owner, _)| *owner > seat) { seat + 1 } else { 0 };
    let drawn = thinking.shapes.len();
    for other in (0..MAX_SEATS).filter(|other| ![seat, next].contains(other)) {
        let figure = Figure::Lines { lines: lines(paths, other), width: 1.2, dashed: true };
        thinking.draw(Layer::Prediction, Ink::Seat(other), 0.8, figure);
    }
    PEN.forecast(thinking, if next == seat { Vec::new() } else { lines(paths, next) });
    // Which seat is the next cannot always be told, since the protocol does not say how many began.
    thinking.shapes[drawn..]
        .iter_mut()
        .filter(|shape| shape.ink == Ink::Opponent)
        .for_each(|shape| shape.ink = Ink::Seat(next));
}

impl Illustrator for Sketch<'_> {
    fn legend(&self) -> Legend {
        let pieces = self.sight.chips().map(|chip| format!("Chip {}", chip.id)).collect();
        Legend { pieces, ..Legend::new(&[], ["Direction", "Push"], &[]) }
    }

    fn draw(&self, tried: Vec<(f32, Vec<Gene>)>, best: Vec<Gene>, thinking: &mut Thinking) {
        let (seat, chosen) = (self.sight.seat, (self.paths)(&best));
        let own = lines(&chosen, seat);
        // Most plans change one chip's path, and drawing the others again would only blot them.
        PEN.fan(thinking, &tried, |share| {
            let paths = share.iter().flat_map(|(_, plan)| lines(&(self.paths)(plan), seat));
            paths.filter(|path| !own.contains(path)).collect()
        });
        forecast(thinking, seat, &chosen);
        PEN.best(thinking, own);
    }
}
