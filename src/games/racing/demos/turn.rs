//! One crowded turn, event by event.

use super::billiards::{MAX_EVENTS, NAMES, Obstacle, POLE_RADIUS, Shot, Table, ink};
use super::{Handles, Kind, Narration, Run, SIZE, Timeline, chalk};
use crate::game::scene::{Figure, Ink, Layer, Scene};
use crate::math::Vec2;
use crate::params::{Settings, params};

const ARROW_TURNS: f64 = 0.25;
/// Positions and velocities. They are far faster than pods, so that a lot happens.
const BALLS: [[[i32; 2]; 2]; NAMES.len()] = [
    [[800, 900], [3900, 1300]],
    [[4300, 700], [-2600, 2500]],
    [[7100, 1000], [-1900, 3200]],
    [[1000, 3600], [3400, -1500]],
    [[4200, 3700], [3300, -1400]],
    [[7200, 3800], [-3600, 900]],
];
const POLES: [[i32; 2]; 2] = [[2500, 2450], [5400, 2000]];

params! {
    /// What there is to hit.
    pub struct Furniture in "Turn" {
        /// A wall reverses the part of a velocity that points into it.
        walls: bool = true, "Walls";
        /// A pole is a circle of infinite mass.
        poles: bool = true, "Poles";
    }
}

pub(super) const KIND: Kind = Kind {
    name: "turn",
    controls: &["walls", "poles"],
    settings: || Settings::new(&Furniture::default()),
    handles: || {
        let add = |handles: Handles, ball: usize| handles.pod(NAMES[ball], ink(ball), BALLS[ball], ARROW_TURNS);
        let balls = (0..BALLS.len()).fold(Handles::default(), add);
        balls.place("Pole 1", Ink::Muted, POLES[0], POLE_RADIUS).place("Pole 2", Ink::Muted, POLES[1], POLE_RADIUS)
    },
    play: |handles, settings, _| {
        let Furniture { walls, poles } = settings.read();
        let poles = (0..POLES.len()).filter(|_| poles).map(|pole| handles.value(2 * BALLS.len() + pole)).collect();
        let table = Table { masses: vec![1.0; BALLS.len()], poles, has_walls: walls };
        let shot = table.play((0..BALLS.len()).map(|ball| handles.body(ball)).collect(), 1.0);
        Box::new(Turn { table, shot })
    },
};

struct Turn {
    table: Table,
    shot: Shot,
}

impl Run for Turn {
    fn timeline(&self) -> Timeline {
        self.shot.timeline(6.0)
    }

    fn draw(&self, scene: &mut Scene, time: f64) {
        if self.table.has_walls {
            let corners = [Vec2::ZERO, Vec2::new(SIZE.x, 0.0), SIZE, Vec2::new(0.0, SIZE.y), Vec2::ZERO];
            scene.add(Layer::Map, Ink::Muted, 0.9, Figure::line(corners, 1.5 * chalk::LINE));
        }
        for &centre in &self.table.poles {
            scene.add(Layer::Map, Ink::Muted, 0.6, Figure::Disc { centre, radius: POLE_RADIUS });
        }
        self.shot.draw(scene, time, 0.08);
    }

    fn narrate(&self, time: f64) -> Narration {
        let (past, count) = (self.shot.past(time), self.shot.events.len());
        if time >= self.shot.duration && count == MAX_EVENTS {
            let text = format!("Something is wedged, so the loop gives up after {MAX_EVENTS} events.");
            return Narration { title: format!("Stuck at t = {time:.3}"), text };
        }
        if time >= self.shot.duration {
            let text = format!("No contact is left before t = 1, so all glide to the end. Events in all: {count}.");
            return Narration { title: "End of the turn".into(), text };
        }
        let Some(event) = past.last() else {
            let text = format!("Events to come: {count}. Drag anything, or step from one event to the next.");
            return Narration { title: "Start of the turn".into(), text };
        };
        let obstacle = match event.obstacle {
            Obstacle::Ball(other) => NAMES[other],
            Obstacle::Pole(_) => "a pole",
            Obstacle::Wall(_) => "a wall",
        };
        Narration {
            title: format!("Event {} of {count}, at t = {:.3}", past.len(), event.time),
            text: format!("{} hits {obstacle}, with an impulse of {:.0}.", NAMES[event.ball], event.impulse),
        }
    }
}
