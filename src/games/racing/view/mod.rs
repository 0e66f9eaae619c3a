//! The picture of a race, and the numbers shown beside it.

mod circuit;
mod frame;
mod motion;
mod progress;

pub use circuit::draw_track;

use super::Race;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::game::{Event, Pace, Standing, View};
use crate::math::Vec2;
use motion::Motion;

impl View for Race {
    const LEAD_UNIT: &'static str = "checkpoints";

    fn draw(history: &[Self], fraction: f64) -> Scene {
        let motion = Motion::last_of(history);
        let mut scene = draw_track(motion.after.world().track.checkpoints(), None);
        for pod in 0..motion.after.world().pods().len() {
            let forward = Vec2::from_angle(motion.heading(pod, fraction)) * super::rules::POD_RADIUS;
            let frame = frame::Frame { origin: motion.position(pod, fraction), forward };
            scene.add(Layer::Pieces, Ink::Seat(motion.seat_of(pod)), 1.0, Figure::Polygons(vec![frame.chevron()]));
        }
        for bounce in &motion.bounces {
            scene.add(Layer::Contacts, Ink::Flash, 1.0, Figure::Disc { centre: bounce.point(), radius: 50.0 });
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
