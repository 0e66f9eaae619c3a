//! The picture of a race, and the numbers shown beside it.

mod circuit;
mod effects;
mod moment;
mod motion;
mod notes;
mod pods;
mod progress;
mod trails;

use super::Race;
use crate::game::scene::Scene;
use crate::game::{Event, Pace, Standing, View};
pub use circuit::draw_track;
use moment::Moment;
use motion::Motion;

impl View for Race {
    const LEAD_UNIT: &'static str = "checkpoints";

    fn draw(history: &[Self], fraction: f64) -> Scene {
        let moment = Moment::new(history, fraction);
        let mut scene = draw_track(moment.world().track.checkpoints(), None);
        scene.pieces = moment.pods().map(|pod| moment.position(pod)).collect();
        for draw in [trails::draw, pods::draw, effects::draw, notes::draw] {
            draw(&mut scene, &moment);
        }
        scene
    }

    fn standings(history: &[Self]) -> Vec<Standing> {
        (0..2).map(|seat| progress::standing(&history[history.len() - 1], seat)).collect()
    }

    fn pace(history: &[Self], seat: usize, since_turn: usize) -> Option<Pace> {
        progress::pace(history.get(since_turn..)?, seat)
    }

    fn events(history: &[Self]) -> Vec<Event> {
        progress::events(&Motion::last_of(history))
    }

    fn lead(history: &[Self]) -> f64 {
        progress::lead(history[history.len() - 1].world(), 0)
    }
}
