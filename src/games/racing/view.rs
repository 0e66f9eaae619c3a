//! The picture of a race.

use super::rules::{CHECKPOINT_RADIUS, FIELD, POD_RADIUS};
use super::Race;
use crate::game::scene::{Figure, Ink, Layer, Scene, Shape};
use crate::game::{Standing, View};

impl View for Race {
    fn draw(history: &[Self], fraction: f64) -> Scene {
        let (before, after) = (history[history.len().saturating_sub(2)].world(), history[history.len() - 1].world());
        let disc = |layer, ink, opacity, centre, radius| Shape {
            layer,
            ink,
            opacity,
            figure: Figure::Disc { centre, radius },
        };
        let checkpoints =
            after.track.checkpoints().iter().map(|centre| disc(Layer::Map, Ink::Text, 0.2, *centre, CHECKPOINT_RADIUS));
        let pods = before.pods().iter().zip(after.pods()).enumerate().map(|(index, (from, to))| {
            let centre = from.body.position.lerp(to.body.position, fraction);
            disc(Layer::Pieces, Ink::Seat(index / after.league.team_size()), 1.0, centre, POD_RADIUS)
        });
        Scene { size: FIELD, shapes: checkpoints.chain(pods).collect() }
    }

    fn standings(history: &[Self]) -> Vec<Standing> {
        let race = &history[history.len() - 1];
        let (world, track) = (race.world(), &race.world().track);
        let lap = |seat| (world.pods()[world.leader(seat)].passed / track.checkpoints().len() + 1).min(track.laps());
        (0..2)
            .map(|seat| Standing { rank: race.rank(seat), text: format!("lap {}/{}", lap(seat), track.laps()) })
            .collect()
    }
}
