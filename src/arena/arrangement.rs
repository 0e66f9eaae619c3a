//! A start position being edited, for any game whose map is where its pieces begin.

use super::Setup;
use crate::error::{Error, Result};
use crate::game::{Edit, GameSpec, Piece, Table};
use crate::games;
use crate::math::Vec2;
use crate::params::Settings;
use serde::Deserialize;
use serde_json::Value;

/// A copy looks for room along a spiral, which widens by about a radius of the piece each time round.
const SPIRAL_STEPS: u32 = 240;
const SPIRAL_STEPS_A_ROUND: f64 = 7.5;

/// One change to a start. A piece is named by its index.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Rearrangement {
    /// Gives a piece another position and velocity.
    Move(Edit),
    /// Gives it another radius.
    Resize(usize, f64),
    /// Adds its twin, as near to it as there is room.
    Copy(usize),
    /// Takes it away.
    Remove(usize),
}

/// A map that is always playable, with its past. A refused change leaves it as it was.
pub struct Arrangement {
    game: &'static GameSpec,
    options: Settings,
    present: Start,
    earlier: Vec<Start>,
    undone: Vec<Start>,
}

struct Start {
    map: Value,
    table: Box<dyn Table>,
}

impl Start {
    fn new(game: &GameSpec, options: &Settings, map: Value) -> Result<Self> {
        Ok(Self { table: game.start(options, &map, game.seats_for(options, &map, 0)?)?, map })
    }
}

impl Arrangement {
    /// Begins with a setup's map, under its options.
    pub fn new(setup: Setup) -> Result<Self> {
        let game = games::find(&setup.game)?;
        let options = setup.read_options(game)?;
        let present = Start::new(game, &options, setup.map.ok_or_else(|| Error::new("there is no map to edit"))?)?;
        Ok(Self { game, options, present, earlier: Vec::new(), undone: Vec::new() })
    }

    /// As in the game's map file.
    pub fn map(&self) -> &Value {
        &self.present.map
    }

    /// A game on it, before the first turn.
    pub fn table(&self) -> &dyn Table {
        self.present.table.as_ref()
    }

    /// Whether the game would take a change.
    pub fn allows(&self, change: Rearrangement) -> bool {
        self.after(change).is_ok()
    }

    /// Makes a change, and returns the index of the piece that it leaves in hand. With `amends`, it and the last one
    /// are undone together, as the moves of one drag are.
    pub fn change(&mut self, change: Rearrangement, amends: bool) -> Result<usize> {
        let (start, at) = self.after(change)?;
        self.adopt(start, amends);
        let distances = self.table().pieces(0).into_iter().map(|piece| piece.position.distance(at));
        Ok(distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index))
    }

    /// Takes up another map, which can be undone.
    pub fn replace(&mut self, map: Value) -> Result<()> {
        self.adopt(Start::new(self.game, &self.options, map)?, false);
        Ok(())
    }

    /// Whether there is a change to undo, and whether there is one to make again.
    pub fn history(&self) -> (bool, bool) {
        (!self.earlier.is_empty(), !self.undone.is_empty())
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.undone.extend(self.earlier.pop().map(|start| std::mem::replace(&mut self.present, start)));
    }

    /// Makes it again.
    pub fn redo(&mut self) {
        self.earlier.extend(self.undone.pop().map(|start| std::mem::replace(&mut self.present, start)));
    }

    fn adopt(&mut self, start: Start, amends: bool) {
        let before = std::mem::replace(&mut self.present, start);
        self.earlier.extend((!amends).then_some(before));
        self.undone.clear();
    }

    /// The start that a change gives, and where it happened.
    fn after(&self, change: Rearrangement) -> Result<(Start, Vec2)> {
        use Rearrangement::*;
        let (Move(Edit { piece: index, .. }) | Resize(index, _) | Copy(index) | Remove(index)) = change;
        let mut pieces = self.table().pieces(0);
        let piece = *pieces.get(index).ok_or_else(|| Error::new(format!("there is no piece {index}")))?;
        match change {
            Move(Edit { position, velocity, .. }) => pieces[index] = Piece { position, velocity, ..piece },
            Resize(_, radius) => pieces[index].radius = radius,
            Remove(_) => return Ok((self.with(&[&pieces[..index], &pieces[index + 1..]].concat())?, piece.position)),
            Copy(_) => return self.with_twin(&pieces, index),
        }
        Ok((self.with(&pieces)?, pieces[index].position))
    }

    fn with_twin(&self, pieces: &[Piece], index: usize) -> Result<(Start, Vec2)> {
        let piece = pieces[index];
        let place = |step: u32| {
            let rounds = f64::from(step) / SPIRAL_STEPS_A_ROUND;
            let offset = Vec2::from_angle(rounds * std::f64::consts::TAU) * piece.radius * (3.0 + rounds);
            (piece.position + offset).round()
        };
        let is_clear =
            |at: &Vec2| pieces.iter().all(|other| other.position.distance(*at) > other.radius + piece.radius);
        let mut refusal = None;
        for position in (0..SPIRAL_STEPS).map(place).filter(is_clear) {
            match self.with(&[&pieces[..=index], &[Piece { position, ..piece }], &pieces[index + 1..]].concat()) {
                Ok(start) => return Ok((start, position)),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        Err(refusal.unwrap_or_else(|| Error::new(format!("there is no room for another {}", piece.noun))))
    }

    fn with(&self, pieces: &[Piece]) -> Result<Start> {
        Start::new(self.game, &self.options, self.game.arrange(self.map(), pieces)?)
    }
}
