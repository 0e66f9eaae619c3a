//! Asking a built-in bot what it would have played in someone's place.

use super::mirror::{Decision, Question};
use super::{Frame, JsResult, LiveMatch};
use crate::arena::{Move, Setup, Turn};
use crate::game::scene::Layer;
use crate::game::{Detail, Reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl LiveMatch {
    /// A question for a `Mirror`: this game up to a turn, with `bot` about to move in a seat and guests in the others.
    #[wasm_bindgen(js_name = questionFor)]
    pub fn question_for(&self, bot: &str, turn: usize, seat: usize) -> JsResult<String> {
        let (game, replay) = (self.game(), self.game().replay());
        game.read_seat(seat, bot)?;
        let guests = vec![String::from("guest:"); game.seats()];
        let mut seats = guests.clone();
        seats[seat] = bot.into();
        let setup = Some(Setup { seats: guests, ..replay.setup.clone() });
        let news = replay.turns.iter().take(turn).map(bare).collect();
        let edits = replay.turns.get(turn).map_or(game.pending_edits(), |played| &played.edits).to_vec();
        Ok(serde_json::to_string(&Question {
            setup,
            known: 0,
            news,
            seats,
            edits,
            turn,
            seat,
            detail: Detail::Picture,
        })?)
    }
}

/// A turn without its logs, or who played it.
fn bare(turn: &Turn) -> Turn {
    let moves = turn.moves.iter().map(|played| played.as_ref().map(|played| Move::from(played.reply.clone())));
    Turn { changes: Vec::new(), edits: turn.edits.clone(), moves: moves.collect(), checksum: turn.checksum }
}

/// What a bot would have played, and why.
#[wasm_bindgen]
pub struct Advice(Decision);

#[wasm_bindgen]
impl Advice {
    /// Reads a mirror's answer to `questionFor`.
    #[wasm_bindgen(constructor)]
    pub fn new(decision: &[u8]) -> JsResult<Self> {
        Ok(Self(postcard::from_bytes(decision)?))
    }

    /// The bot's lines.
    #[wasm_bindgen(getter)]
    pub fn answer(&self) -> String {
        match &self.0.reply {
            Reply::Answer(answer) => answer.clone(),
            Reply::Failure(failure) => failure.to_string(),
        }
    }

    /// Puts the bot's thinking on a frame of a match, in place of that of the bots who played.
    pub fn draw(&self, frame: &mut Frame, game: &LiveMatch) {
        frame.0.shapes.retain(|shape| !matches!(shape.layer, Layer::Plans | Layer::BestPlan | Layer::Prediction));
        frame.0.add_thinking(self.0.seat, game.game().seats(), &self.0.thinking, 1.0);
    }
}
