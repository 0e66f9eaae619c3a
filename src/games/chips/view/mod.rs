//! The picture of a game, and the numbers shown beside it.

mod effects;
mod felt;
mod moment;
mod notes;
mod pieces;
mod progress;

use super::Round;
use super::rules::{CENTRE, TABLE};
use crate::game::scene::Scene;
use crate::game::{Event, Pace, Standing, View};
use moment::Moment;

impl View for Round {
    const LEAD_UNIT: &'static str = "% of the mass";

    fn draw(history: &[Self], fraction: f64) -> Scene {
        let moment = Moment::new(history, fraction);
        let mut scene = Scene { size: TABLE, ..Scene::default() };
        // Droplets come and go, so only chips can be followed.
        let place = |chip: &super::Entity| {
            let sprite = moment.sprites.iter().find(|sprite| sprite.entity.id == chip.id);
            sprite.map_or(chip.body.position + CENTRE, |sprite| sprite.centre)
        };
        scene.pieces = moment.round.dealt.iter().map(place).collect();
        for draw in [felt::draw, pieces::draw, effects::draw, notes::draw] {
            draw(&mut scene, &moment);
        }
        scene
    }

    fn standings(history: &[Self]) -> Vec<Standing> {
        progress::standings(&history[history.len() - 1])
    }

    fn pace(history: &[Self], seat: usize, since_turn: usize) -> Option<Pace> {
        progress::pace(history.get(since_turn..)?, seat)
    }

    fn events(history: &[Self]) -> Vec<Event> {
        progress::events(&history[history.len() - 1])
    }

    fn lead(history: &[Self]) -> f64 {
        progress::lead(&history[history.len() - 1])
    }
}
