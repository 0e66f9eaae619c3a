//! One instant of a game, with just enough of its past for trails and fading effects.

use crate::game::drawing::ease_out;
use crate::game::scene::Ink;
use crate::games::chips::rules::CENTRE;
use crate::games::chips::{Entity, Incident, Round};
use crate::math::Vec2;
use std::collections::BTreeMap;

/// How many turns anything lingers in the picture. It bounds the cost of drawing, however long the game.
pub(super) const MEMORY: usize = 6;
/// The rules make an eater jump and grow at once. The picture takes this many turns over it, or until the turn ends.
pub(super) const GULP_TURNS: f64 = 0.45;

/// An entity as it is drawn.
pub(super) struct Sprite {
    /// As the rules have it at this instant.
    pub entity: Entity,
    /// In the picture's coordinates. This and the radius lag behind the entity's while it gulps.
    pub centre: Vec2,
    pub radius: f64,
    /// The corners of its path from the present backward, each with its age in turns.
    pub path: Vec<(f64, Vec2)>,
}

pub(super) struct Moment<'a> {
    /// The state that the turn under way leads to.
    pub round: &'a Round,
    /// In turns since the start of the game.
    pub time: f64,
    /// All that is on the table, in order of creation.
    pub sprites: Vec<Sprite>,
    /// The recent ones in order, each with its time.
    pub incidents: Vec<(f64, &'a Incident)>,
}

/// Each entity's latest changes of course, by id: their times, and how they left it.
type Courses = BTreeMap<usize, Vec<(f64, Entity)>>;

impl<'a> Moment<'a> {
    pub fn new(history: &'a [Round], fraction: f64) -> Self {
        let (round, recent) = (&history[history.len() - 1], &history[history.len().saturating_sub(MEMORY + 2)..]);
        let time = (round.turn as f64 - 1.0 + fraction.clamp(0.0, 1.0)).max(0.0);
        let (mut courses, mut incidents) = (Courses::new(), Vec::new());
        for (index, state) in recent.iter().enumerate() {
            let end = state.turn as f64;
            for (share, incident) in state.incidents.iter().filter(|(share, _)| index > 0 && end - 1.0 + share <= time)
            {
                follow(&mut courses, end - 1.0 + share, incident);
                incidents.push((end - 1.0 + share, incident));
            }
            if end <= time {
                arrive(&mut courses, end, &state.world().entities);
            }
        }
        let mut moment = Self { round, time, sprites: Vec::new(), incidents };
        moment.sprites = courses.values().map(|course| moment.sprite(course)).collect();
        moment
    }

    fn sprite(&self, course: &[(f64, Entity)]) -> Sprite {
        let (since, mut entity) = course[course.len() - 1];
        entity.body.position = entity.position_after(self.time - since);
        // A game that a fault ends on the spot has a last turn in which nothing moves.
        if self.round.incidents.is_empty() {
            let resting =
                self.round.world().entity(entity.id).filter(|end| end.body == course[course.len() - 1].1.body);
            entity.body = resting.map_or(entity.body, |end| end.body);
        }
        let (mut centre, mut radius) = (entity.body.position + CENTRE, entity.radius);
        for &(start, incident) in &self.incidents {
            if let (Incident::Meal([eater, _, grown]), Some(phase)) = (incident, self.gulp(start)) {
                let lag = if grown.id == entity.id { 1.0 - ease_out(phase) } else { 0.0 };
                centre += (eater.body.position - settled(grown).body.position) * lag;
                radius += (eater.radius - grown.radius) * lag;
            }
        }
        let corners = course.iter().rev().map(|(time, then)| (self.time - time, then.body.position + CENTRE));
        Sprite { entity, centre, radius, path: [(0.0, centre)].into_iter().chain(corners).collect() }
    }

    /// How far along, from 0 to 1, an effect is that starts at a time and lasts some turns. Nothing outside that span.
    pub fn phase(&self, start: f64, turns: f64) -> Option<f64> {
        Some((self.time - start) / turns).filter(|phase| (0.0..1.0).contains(phase))
    }

    /// The phase of a meal. It is over by the end of its turn, so that a paused picture shows what bots read.
    pub fn gulp(&self, start: f64) -> Option<f64> {
        self.phase(start, GULP_TURNS.min(start.ceil() - start))
    }
}

pub(super) fn ink(entity: &Entity) -> Ink {
    entity.owner.map_or(Ink::Muted, Ink::Seat)
}

/// An eater, once the rules have moved it clear of an edge that it grew past.
fn settled(grown: &Entity) -> Entity {
    let mut entity = *grown;
    entity.keep_on_table();
    entity
}

fn follow(courses: &mut Courses, time: f64, incident: &Incident) {
    let (changed, lost) = match *incident {
        Incident::Push(pair) | Incident::Bounce(pair) => (pair.to_vec(), None),
        Incident::Rebound(entity) => (vec![entity], None),
        Incident::Meal([_, prey, grown]) => (vec![settled(&grown)], Some(prey.id)),
        Incident::Fall(entity) => (Vec::new(), Some(entity.id)),
    };
    for entity in changed.into_iter().filter(|entity| entity.radius > 0.0) {
        courses.entry(entity.id).or_default().push((time, entity));
    }
    lost.and_then(|id| courses.remove(&id));
}

/// Takes in the exact state between two turns. The course of an entity that was put down by hand starts afresh.
fn arrive(courses: &mut Courses, time: f64, entities: &[Entity]) {
    /// In units. The sub-step engine's edges move a piece by less.
    const JUMP: f64 = 2.0;
    let mut earlier = std::mem::take(courses);
    for entity in entities {
        let leads_here =
            |(since, last): &(f64, Entity)| last.position_after(time - since).distance(entity.body.position) < JUMP;
        let mut course =
            earlier.remove(&entity.id).filter(|course| course.last().is_some_and(leads_here)).unwrap_or_default();
        course.push((time, *entity));
        courses.insert(entity.id, course);
    }
}
