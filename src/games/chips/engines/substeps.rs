//! The contest's engine: 500 small steps a turn, with a test for overlaps after each.
//!
//! As Xylo found, most steps need no test: solve for the next contact, round up to a step, and test there.

use super::OUTWARD;
use crate::games::chips::rules::{CENTRE, EPSILON, SUBSTEPS};
use crate::games::chips::world::Watch;
use crate::games::chips::{Entity, World};
use crate::math::Vec2;
use crate::physics::contact_time;

const STEP: f64 = 1.0 / SUBSTEPS as f64;
/// In steps. A jump stops this much early, so that rounding cannot carry it past the step of a contact.
const CAUTION: f64 = 1e-6;

/// How far an entity is from sticking out past an edge. This engine halves the table's height in whole numbers.
fn clearance(entity: &Entity, outward: Vec2) -> f64 {
    CENTRE.trunc().dot(outward).abs() - entity.radius - entity.body.position.dot(outward)
}

impl World {
    /// Plays out a turn through every one of the sub-steps, as the contest's referee did. Jumping is held to this.
    pub fn walk_substeps(&mut self, watch: Watch) {
        for step in 1..=SUBSTEPS {
            self.drift(STEP);
            self.test_substep(step, watch);
        }
        self.end_turn();
    }

    pub(in crate::games::chips) fn jump_substeps(&mut self, watch: Watch) {
        // For each entity, a step that it is sure to reach undisturbed. Each pair is in the count of one of the two.
        let mut due: Vec<usize> = (0..self.entities.len()).map(|index| self.steps_to_contact(index, index)).collect();
        let (mut step, mut before) = (0, Vec::new());
        loop {
            let next = due.iter().copied().min().unwrap_or(usize::MAX);
            self.drift((next.min(SUBSTEPS) - step) as f64 * STEP);
            if next > SUBSTEPS {
                return;
            }
            step = next;
            before.clear();
            before.extend(self.entities.iter().copied().zip(due.drain(..)));
            self.test_substep(step, watch);
            let mut before = before.iter();
            for (index, entity) in self.entities.iter().enumerate() {
                due.push(match before.find(|(old, _)| old.id == entity.id) {
                    Some((old, due)) if old == entity && *due > step => *due,
                    _ => step + self.steps_to_contact(index, self.entities.len()),
                });
            }
        }
    }

    /// In how many steps an entity sticks out, or overlaps one of the first so many. More than a turn's if it does not.
    fn steps_to_contact(&self, index: usize, others: usize) -> usize {
        let (a, mut soonest) = (&self.entities[index], 1.0 + 2.0 * STEP);
        for outward in OUTWARD {
            let (clearance, speed) = (clearance(a, outward), a.body.velocity.dot(outward));
            if clearance < 0.0 {
                return 1;
            }
            if clearance < speed * soonest {
                soonest = clearance / speed;
            }
        }
        for b in &self.entities[..others] {
            if b.id != a.id && !a.ignores(b) {
                let time = contact_time(a.body, b.body, a.radius + b.radius - EPSILON);
                soonest = time.map_or(soonest, |time| time.min(soonest));
            }
        }
        (soonest / STEP - CAUTION).ceil().max(1.0) as usize
    }

    /// Resolves whatever sticks out or overlaps after a step.
    fn test_substep(&mut self, step: usize, watch: Watch) {
        let time = step as f64 * STEP;
        for index in 0..self.entities.len() {
            for outward in OUTWARD {
                let entity = &mut self.entities[index];
                if clearance(entity, outward) < 0.0 {
                    let (limit, position) = (CENTRE.trunc(), &mut entity.body.position);
                    if outward.x == 0.0 {
                        position.y = outward.y * (limit.y - entity.radius);
                    } else {
                        position.x = outward.x * (limit.x - entity.radius);
                    }
                    self.touch_edge(index, outward, time, watch);
                }
            }
        }
        for later in (0..self.entities.len()).rev() {
            let mut unseen = later;
            while let Some(earlier) = self.last_overlap(later, unseen) {
                self.meet(later, earlier, time, watch);
                unseen = earlier;
            }
        }
        self.sweep();
    }

    /// The last entity before an index that overlaps another, if both are still there.
    fn last_overlap(&self, of: usize, before: usize) -> Option<usize> {
        let a = Some(&self.entities[of]).filter(|a| a.radius > 0.0)?;
        self.entities[..before].iter().rposition(|b| a.overlaps(b) && b.radius > 0.0 && !a.ignores(b))
    }
}
