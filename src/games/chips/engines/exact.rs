//! Today's engine: it moves everything to the exact time of the next contact.

use super::OUTWARD;
use crate::games::chips::rules::{EPSILON, MAX_CONTACTS};
use crate::games::chips::world::Watch;
use crate::games::chips::{Edges, Entity, World};
use crate::math::Vec2;
use crate::physics::crossing_time;

/// What is about to touch, by index.
#[derive(Clone, Copy)]
enum Contact {
    Edge(usize, Vec2),
    Pair(usize, usize),
}

/// When an entity's rim reaches an edge. It is negative or not a number if it does not.
fn edge_time(entity: &Entity, outward: Vec2) -> f64 {
    (entity.leeway().dot(outward).abs() - entity.body.position.dot(outward)) / entity.body.velocity.dot(outward)
}

impl World {
    pub(in crate::games::chips) fn travel_exactly(&mut self, watch: Watch) {
        let (mut now, mut contacts, mut overlaps) = (0.0, Vec::new(), Vec::new());
        for _ in 0..MAX_CONTACTS {
            self.confine(now, watch);
            contacts.clear();
            self.list_contacts(now, &mut contacts, &mut overlaps);
            contacts.sort_by(|a, b| a.0.total_cmp(&b.0));
            let Some(&(first, _)) = contacts.first() else { return self.drift(1.0 - now) };
            if first > now {
                self.drift(first - now);
                overlaps.clear();
            }
            now += first - now;
            // Nothing is looked at afresh between these, which is how a remnant comes to be eaten.
            for &(_, contact) in contacts.iter().take_while(|(time, _)| *time <= first + EPSILON) {
                match contact {
                    Contact::Edge(index, outward) => self.touch_edge(index, outward, now, watch),
                    Contact::Pair(later, earlier) => self.meet(later, earlier, now, watch),
                }
            }
            self.sweep();
            if now >= 1.0 {
                return;
            }
        }
    }

    /// Deals with whatever has grown past an edge.
    fn confine(&mut self, now: f64, watch: Watch) {
        if self.edges == Edges::Bounce {
            return self.entities.iter_mut().for_each(Entity::keep_on_table);
        }
        for index in 0..self.entities.len() {
            let (leeway, position) = (self.entities[index].leeway(), self.entities[index].body.position);
            if position.x.abs() >= leeway.x || position.y.abs() >= leeway.y {
                self.touch_edge(index, Vec2::ZERO, now, watch);
            }
        }
        self.sweep();
    }

    /// Lists the contacts in the rest of the turn. `overlaps` holds the ids of those listed since time last moved.
    fn list_contacts(&self, now: f64, contacts: &mut Vec<(f64, Contact)>, overlaps: &mut Vec<[usize; 2]>) {
        let is_due = |time: &f64| 0.0 < *time && *time <= 1.0 - now;
        for (index, entity) in self.entities.iter().enumerate() {
            for outward in OUTWARD {
                let time = Some(edge_time(entity, outward)).filter(is_due);
                contacts.extend(time.map(|time| (now + time, Contact::Edge(index, outward))));
            }
        }
        for (later, a) in self.entities.iter().enumerate().rev() {
            for (earlier, b) in self.entities[..later].iter().enumerate().rev() {
                let Some(time) = crossing_time(a.body, b.body, a.radius + b.radius) else { continue };
                if a.ignores(b) {
                    continue;
                }
                if is_due(&time) {
                    contacts.push((now + time, Contact::Pair(later, earlier)));
                } else if a.overlaps(b) && !overlaps.contains(&[a.id, b.id]) {
                    overlaps.push([a.id, b.id]);
                    contacts.push((now, Contact::Pair(later, earlier)));
                }
            }
        }
    }
}
