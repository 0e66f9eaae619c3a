//! All that is on the table, and one turn of its motion.

use super::rules::MIN_TARGET_DISTANCE;
use super::{Edges, Engine, Entity, Options};
use crate::math::Vec2;

/// The radius of what has been eaten, until it leaves the list. As on CodinGame, it can be eaten again meanwhile.
const REMNANT: f64 = -1.0;
/// The radius of what has gone over an edge, until it leaves the list.
const FALLEN: f64 = 0.0;

/// Something that changed an entity's course. Each entity is as the incident left it, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    /// A chip, and the droplet that it shed.
    Push([Entity; 2]),
    /// A bounce off an edge.
    Rebound(Entity),
    /// A bounce between two of the same size.
    Bounce([Entity; 2]),
    /// The eater and its prey as they met, and then what they became.
    Meal([Entity; 3]),
    /// A loss at a deadly edge, as it was just before.
    Fall(Entity),
}

/// Sees each incident, with the share of the turn that had gone by.
pub(super) type Watch<'a> = &'a mut dyn FnMut(f64, Incident);

/// All that is on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// In order of creation.
    pub entities: Vec<Entity>,
    /// How a turn is played out.
    pub engine: Engine,
    /// What happens at an edge.
    pub edges: Edges,
    /// The id of the next droplet.
    pub next_id: usize,
}

impl World {
    /// From entities in order of creation.
    pub fn new(options: &Options, entities: Vec<Entity>) -> Self {
        let next_id = entities.last().map_or(0, |last| last.id + 1);
        Self { entities, engine: options.engine, edges: options.edges, next_id }
    }

    /// The entity with an id, if it is still there.
    pub fn entity(&self, id: usize) -> Option<&Entity> {
        self.entities.binary_search_by_key(&id, |entity| entity.id).ok().map(|index| &self.entities[index])
    }

    /// A seat's chips, in the order in which it answers for them.
    pub fn chips(&self, seat: usize) -> impl Iterator<Item = &Entity> + Clone {
        self.entities.iter().filter(move |entity| entity.owner == Some(seat))
    }

    /// The area of all of a seat's chips.
    pub fn mass(&self, seat: usize) -> f64 {
        self.chips(seat).fold(0.0, |total, chip| total + chip.mass())
    }

    /// Has the entity with an id push toward a point, if the rules let it.
    pub fn push(&mut self, id: usize, target: Vec2) -> Option<Incident> {
        let chip = self.entities.iter_mut().find(|entity| entity.id == id)?;
        let offset = target - chip.body.position;
        if !chip.can_push() || offset.length() < MIN_TARGET_DISTANCE {
            return None;
        }
        let droplet = chip.push(Vec2::from_angle(offset.angle()), self.next_id);
        let incident = Incident::Push([*chip, droplet]);
        self.entities.push(droplet);
        self.next_id += 1;
        Some(incident)
    }

    /// Plays out a turn whose pushes have been made. `watch` sees each incident, with its share of the turn.
    pub fn travel(&mut self, watch: Watch) {
        match self.engine {
            Engine::Exact => self.travel_exactly(watch),
            Engine::Substeps => self.jump_substeps(watch),
        }
        self.end_turn();
    }

    pub(super) fn end_turn(&mut self) {
        self.entities.iter_mut().for_each(|entity| entity.parent = None);
    }

    pub(super) fn drift(&mut self, turns: f64) {
        self.entities.iter_mut().for_each(|entity| entity.body.position = entity.position_after(turns));
    }

    /// Drops whatever has been eaten or has fallen.
    pub(super) fn sweep(&mut self) {
        self.entities.retain(|entity| entity.radius > FALLEN);
    }

    /// An entity touches the edge on the side that a unit vector along an axis points to.
    pub(super) fn touch_edge(&mut self, index: usize, outward: Vec2, time: f64, watch: Watch) {
        let entity = &mut self.entities[index];
        if self.edges == Edges::Bounce {
            let velocity = &mut entity.body.velocity;
            let (along, sign) =
                if outward.x == 0.0 { (&mut velocity.y, outward.y) } else { (&mut velocity.x, outward.x) };
            *along = -sign * along.abs();
            entity.parent = None;
            watch(time, Incident::Rebound(*entity));
        } else if entity.radius > FALLEN {
            watch(time, Incident::Fall(*entity));
            entity.radius = FALLEN;
        }
    }

    /// Two entities touch: the bigger eats the other, and equals bounce.
    pub(super) fn meet(&mut self, later: usize, earlier: usize, time: f64, watch: Watch) {
        let (before, from) = self.entities.split_at_mut(later);
        let (a, b) = (&mut from[0], &mut before[earlier]);
        if a.radius == FALLEN || b.radius == FALLEN {
            return;
        }
        if a.radius == b.radius {
            a.bounce(b, self.engine == Engine::Substeps);
            return watch(time, Incident::Bounce([*a, *b]));
        }
        let (eater, prey) = if a.radius > b.radius { (a, b) } else { (b, a) };
        let before = *eater;
        eater.eat(prey);
        watch(time, Incident::Meal([before, *prey, *eater]));
        prey.radius = REMNANT;
    }
}
