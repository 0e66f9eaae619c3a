//! Two pods: when they touch, and how they part.

use super::billiards::{NAMES, Shot, Table, ink};
use super::{Handles, Kind, Narration, Run, Timeline, chalk};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::{CONTACT_DISTANCE, MIN_IMPULSE, POD_RADIUS};
use crate::params::{Settings, params};

const ARROW_TURNS: f64 = 2.0;
/// In turns, without friction.
const DURATION: f64 = 7.0;

params! {
    /// The two pods.
    pub struct Pair in "Bounce" {
        /// A pod weighs 1, or 10 behind its shield.
        mass_a: f64 = 1.0, "Mass of A".slider(0.5, 10).limits(0.01, 1000);
        /// The heavier it is, the less it gives way.
        mass_b: f64 = 1.0, "Mass of B".slider(0.5, 10).limits(0.01, 1000);
        /// Also draws A as B sees it: a point that heads for a still circle of twice the radius.
        relative: bool = false, "As B sees it";
    }
}

pub(super) const KIND: Kind = Kind {
    name: "bounce",
    controls: &["mass_a", "mass_b"],
    settings: || Settings::new(&Pair::default()),
    handles: || {
        let a = Handles::default().pod(NAMES[0], ink(0), [[1100, 1400], [640, 170]], ARROW_TURNS);
        a.pod(NAMES[1], ink(1), [[6400, 3400], [-520, -220]], ARROW_TURNS)
    },
    play: |handles, settings, _| {
        let pair: Pair = settings.read();
        let table = Table { masses: vec![pair.mass_a, pair.mass_b], poles: Vec::new(), has_walls: false };
        Box::new(Bounce { pair, shot: table.play(vec![handles.body(0), handles.body(1)], DURATION) })
    },
};

struct Bounce {
    pair: Pair,
    shot: Shot,
}

impl Run for Bounce {
    fn timeline(&self) -> Timeline {
        self.shot.timeline(3.5)
    }

    fn draw(&self, scene: &mut Scene, time: f64) {
        self.shot.draw(scene, time, 1.0);
        let contact = self.shot.events.first();
        if let Some(contact) = contact {
            let along = contact.after[1].position - contact.after[0].position;
            chalk::dashes(scene, [contact.point - along * 1.4, contact.point + along * 1.4], Ink::Text);
            for (ball, body) in contact.after.iter().enumerate() {
                scene.add(Layer::Trails, ink(ball), 0.45, Figure::ring(body.position, POD_RADIUS, chalk::LINE));
            }
        }
        if time > 0.0 {
            for (ball, body) in self.shot.balls_at(time).into_iter().enumerate() {
                let rim = body.velocity.unit() * POD_RADIUS.min(body.velocity.length());
                chalk::arrow(scene, body.position + rim, body.velocity * ARROW_TURNS - rim, ink(ball));
            }
        }
        if self.pair.relative {
            let (a, b, until) = (self.shot.start[0], self.shot.start[1], contact.map_or(DURATION, |event| event.time));
            let seen = |time: f64| a.position + (a.velocity - b.velocity) * time;
            scene.add(Layer::Map, Ink::Text, 0.07, Figure::Disc { centre: b.position, radius: CONTACT_DISTANCE });
            scene.add(Layer::Map, Ink::Text, 0.7, Figure::ring(b.position, CONTACT_DISTANCE, chalk::LINE));
            scene.add(Layer::Map, Ink::Text, 0.7, Figure::line([a.position, seen(until)], chalk::LINE));
            scene.add(Layer::Targets, Ink::Text, 1.0, Figure::Disc { centre: seen(time.min(until)), radius: 70.0 });
        }
    }

    fn narrate(&self, time: f64) -> Narration {
        let Some(contact) = self.shot.events.first() else {
            let text = format!("They do not touch within {DURATION} turns. Drag a pod or its velocity.");
            return Narration { title: "No contact".into(), text };
        };
        let speeds = |ball: usize| {
            let [before, after] = [&self.shot.start, &contact.after].map(|balls| balls[ball].velocity.length());
            format!("{} from {before:.0} to {after:.0}", NAMES[ball])
        };
        let floor = if contact.impulse < 2.0 * MIN_IMPULSE { ", raised by the minimum," } else { "" };
        let takes = if time < contact.time { "will take" } else { "takes" };
        Narration {
            title: format!("Contact at t = {:.2}", contact.time),
            text: format!("An impulse of {:.0}{floor} {takes} {}, and {}.", contact.impulse, speeds(0), speeds(1)),
        }
    }
}
