//! One pod chases a target, with each turn taken apart into its four steps.

use super::{Handles, Kind, Narration, Run, Timeline, chalk};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::games::racing::rules::{FIELD, FRICTION, LAPS};
use crate::games::racing::{Command, League, Pod, Power, Track, World};
use crate::math::{Vec2, trig};
use crate::params::{Settings, params};

const ARROW_TURNS: f64 = 2.0;
const STEPS: [&str; 4] = ["rotate", "thrust", "move", "friction"];
const TARGET: usize = 2;

params! {
    /// What the pod is told.
    pub struct Orders in "Movement" {
        /// What the engine adds to the velocity on each turn.
        thrust: usize = 100, "Thrust".slider(0, 200);
        /// It aims off its target by this many turns of its own velocity, to make up for sliding.
        drift: f64 = 0.0, "Drift allowance".slider(0, 6).unit("turns");
        /// How many turns are played.
        turns: usize = 14, "Turns".slider(1, 40).unit("turns");
    }
}

pub(super) const KIND: Kind = Kind {
    name: "movement",
    controls: &["thrust", "drift"],
    settings: || Settings::new(&Orders::default()),
    handles: || {
        let pod = Handles::default().pod("Pod", Ink::Seat(0), [[800, 2700], [450, -400]], ARROW_TURNS);
        pod.place("Target", Ink::Seat(1), [6000, 3200], 260.0)
    },
    play: |handles, settings, _| Box::new(Flight::new(handles, settings.read())),
};

/// Time is counted in steps.
struct Flight {
    target: Vec2,
    /// The pod before each turn, once it has steered, and after the turn.
    turns: Vec<[Pod; 3]>,
}

impl Flight {
    fn new(handles: &Handles, orders: Orders) -> Self {
        let (body, target) = (handles.body(0), handles.value(TARGET));
        let mut world = World::new(Track::unchecked(LAPS, vec![FIELD * 100.0, FIELD * 200.0]), League::Legend);
        world.pods_mut()[0] = Pod { body, heading: Some(body.velocity.angle()), ..Pod::default() };
        let play = |_| {
            let before = world.pods()[0];
            let target = (target - before.body.velocity * orders.drift).round();
            world.steer(&[Some(Command { target, power: Power::Thrust(orders.thrust as u8) }), None, None, None]);
            let steered = world.pods()[0];
            world.travel(|_, _| {});
            [before, steered, world.pods()[0]]
        };
        Self { target, turns: (0..orders.turns).map(play).collect() }
    }

    /// The turn and the step that are under way, or have just ended.
    fn step_at(&self, time: f64) -> (usize, usize) {
        let step = (time.ceil() as usize).clamp(1, self.turns.len() * STEPS.len()) - 1;
        (step / STEPS.len(), step % STEPS.len())
    }
}

/// The heading before, and how far it then turns.
fn rotation(before: Pod, after: Pod) -> (f64, f64) {
    let [from, to] = [before, after].map(|pod| pod.heading.unwrap_or_default());
    (from, trig::shortest_turn(from, to))
}

impl Run for Flight {
    fn timeline(&self) -> Timeline {
        let ticks = self.turns.len() * STEPS.len();
        let stops = (0..=ticks).map(|step| step as f64).collect();
        Timeline { stops, ticks, seconds: 0.6 * self.turns.len() as f64, ..Timeline::default() }
    }

    fn draw(&self, scene: &mut Scene, time: f64) {
        let ends = self.turns.iter().map(|[.., after]| after.body.position);
        let path: Vec<Vec2> = [self.turns[0][0].body.position].into_iter().chain(ends).collect();
        for &centre in &path {
            scene.add(Layer::Trails, Ink::Seat(0), 0.9, Figure::Disc { centre, radius: 40.0 });
        }
        scene.add(Layer::Trails, Ink::Seat(0), 0.4, Figure::line(path, chalk::LINE));
        scene.add(Layer::Roles, Ink::Seat(1), 1.0, Figure::Disc { centre: self.target, radius: 90.0 });

        let (turn, step) = self.step_at(time);
        let done = |step: usize| (time - (turn * STEPS.len() + step) as f64).clamp(0.0, 1.0);
        let (heading, turned) = rotation(self.turns[turn][0], self.turns[turn][1]);
        let [before, steered, after] = self.turns[turn].map(|pod| pod.body);
        let position = before.position.lerp(after.position, done(2));
        let velocity = before.velocity.lerp(steered.velocity, done(1)).lerp(after.velocity, done(3));
        chalk::pod(scene, position, heading + turned * done(0), Ink::Seat(0));
        if step == 1 {
            let (tip, push) = (position + before.velocity * ARROW_TURNS, velocity - before.velocity);
            chalk::arrow(scene, tip, push * ARROW_TURNS, Ink::Flame);
        }
        if time > 0.0 {
            chalk::arrow(scene, position, velocity * ARROW_TURNS, Ink::Text);
        }
    }

    fn narrate(&self, time: f64) -> Narration {
        if time <= 0.0 {
            let text = "Drag the pod, its velocity and the target. Each dot is the end of a turn.".into();
            return Narration { title: "Start".into(), text };
        }
        let (turn, step) = self.step_at(time);
        let pods @ [before, steered, after] = self.turns[turn];
        let [slow, fast, left] = pods.map(|pod| pod.body.velocity.length());
        let Vec2 { x, y } = after.body.position;
        let text = match step {
            0 => format!("It turns by {:.1}°, of the 18° allowed.", rotation(before, steered).1.abs().to_degrees()),
            1 => format!("A push of {} along its nose takes its speed from {slow:.0} to {fast:.0}.", steered.thrust),
            2 => format!("It travels {fast:.0} units along its velocity, to ({x}, {y})."),
            _ => format!("It keeps {FRICTION} of its velocity, so {fast:.0} becomes {left:.0}."),
        };
        Narration { title: format!("Turn {}: {}", turn + 1, STEPS[step]), text }
    }
}
