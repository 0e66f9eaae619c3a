//! Labels, and the layers for studying a game.

use super::moment::Moment;
use crate::game::drawing::Frame;
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::bits::Command;
use crate::games::bits::rules::FIELD;
use crate::math::Vec2;

const LINE_WIDTH: f64 = 20.0;

pub(super) fn draw(scene: &mut Scene, moment: &Moment) {
    for id in moment.visible() {
        let (centre, ink, radius) = (moment.position(id), moment.ink(id), moment.world().kind(id).radius());
        scene.add(Layer::HitCircles, Ink::Text, 0.9, Figure::ring(centre, radius, LINE_WIDTH));

        let (at, side) = (centre + Vec2::new(0.0, radius + 120.0), Vec2::new(0.0, 1.0));
        let label = |text: String| Figure::Text { at, side, size: 195.0, text };
        if let Some(Some(message)) = moment.after().messages.get(id) {
            scene.add(Layer::Messages, Ink::Text, 1.0, label(message.to_string()));
        }
        scene.add(Layer::Positions, Ink::Muted, 1.0, label(format!("#{id} {:.0}, {:.0}", centre.x, centre.y)));

        let velocity = moment.world().bodies[id].velocity;
        if velocity != Vec2::ZERO {
            let head = Frame { origin: centre + velocity, forward: velocity.unit() * 70.0 };
            let lines = vec![vec![centre, head.origin], head.chevron()];
            scene.add(Layer::Velocities, Ink::Text, 0.85, Figure::Lines { lines, width: 28.0, dashed: false });
        }
        if let Some(&Some(Command::Move(target, _) | Command::Throw(target, _))) = moment.film().commands.get(id) {
            // A target can be millions of units away, and a dashed line that long stalls a browser.
            let lines = vec![vec![centre, centre + (target - centre).unit() * centre.distance(target).min(FIELD.x)]];
            scene.add(Layer::Targets, ink, 0.6, Figure::Lines { lines, width: LINE_WIDTH, dashed: true });
            scene.add(Layer::Targets, ink, 1.0, Figure::ring(target, 90.0, 30.0));
        }
    }
}
