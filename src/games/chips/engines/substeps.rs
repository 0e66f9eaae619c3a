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

/// Whether two that are both still there overlap.
fn touch(a: &Entity, b: &Entity) -> bool {
    a.overlaps(b) && a.radius > 0.0 && b.radius > 0.0 && !a.ignores(b)
}

impl World {
    /// Plays out a turn through every one of the sub-steps, as the contest's referee did. Jumping is held to this.
    pub fn walk_substeps(&mut self, watch: Watch) {
        for step in 1..=SUBSTEPS {
            self.drift(STEP);
            let time = step as f64 * STEP;
            (0..self.entities.len()).for_each(|index| self.test_edges(index, time, watch));
            self.test_pairs(time, watch, Self::last_overlap);
            self.sweep();
        }
        self.end_turn();
    }

    pub(in crate::games::chips) fn jump_substeps(&mut self, watch: Watch) {
        // For each entity, a step that it is sure to reach undisturbed. Each pair is in the count of one of the two.
        let mut due: Vec<usize> = (0..self.entities.len()).map(|index| self.steps_to_contact(index, index)).collect();
        let (mut step, mut stirred) = (0, Vec::new());
        loop {
            let next = due.iter().copied().min().unwrap_or(usize::MAX);
            self.drift((next.min(SUBSTEPS) - step) as f64 * STEP);
            if next > SUBSTEPS {
                return;
            }
            step = next;
            self.test_due(step, &mut due, &mut stirred, watch);
            let mut remains = self.entities.iter().map(|entity| entity.radius > 0.0);
            due.retain(|_| remains.next() == Some(true));
            self.sweep();
            for (index, due) in due.iter_mut().enumerate().filter(|(_, due)| **due == step) {
                *due += self.steps_to_contact(index, self.entities.len());
            }
        }
    }

    /// Only what is due on a step can stick out or overlap there. Whatever it meets becomes due as well.
    fn test_due(&mut self, step: usize, due: &mut [usize], stirred: &mut Vec<usize>, watch: Watch) {
        let time = step as f64 * STEP;
        stirred.clear();
        stirred.extend((0..due.len()).filter(|index| due[*index] == step));
        stirred.iter().for_each(|index| self.test_edges(*index, time, watch));
        self.test_pairs(time, watch, |world, of, before| {
            let earlier = if due[of] == step {
                world.last_overlap(of, before)
            } else {
                let touches = |other: &usize| *other < before && touch(&world.entities[of], &world.entities[*other]);
                stirred.iter().copied().filter(touches).max()
            }?;
            stirred.push(earlier);
            (due[of], due[earlier]) = (step, step);
            Some(earlier)
        });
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
            let (offset, drift) = (b.body.position - a.body.position, b.body.velocity - a.body.velocity);
            // Most pairs stay apart along one axis or the other, which is quicker to see than when they meet.
            let gap = |offset: f64, drift: f64| offset.abs() - drift.abs() * soonest;
            let is_apart =
                (gap(offset.x, drift.x) > a.radius + b.radius) | (gap(offset.y, drift.y) > a.radius + b.radius);
            if !is_apart && b.id != a.id && !a.ignores(b) {
                let time = contact_time(a.body, b.body, a.radius + b.radius - EPSILON);
                soonest = time.map_or(soonest, |time| time.min(soonest));
            }
        }
        (soonest / STEP - CAUTION).ceil().max(1.0) as usize
    }

    /// Brings back an entity that sticks out.
    fn test_edges(&mut self, index: usize, time: f64, watch: Watch) {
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

    /// Resolves overlaps in the referee's order. `find` gives what [`World::last_overlap`] does.
    fn test_pairs(&mut self, time: f64, watch: Watch, mut find: impl FnMut(&Self, usize, usize) -> Option<usize>) {
        for later in (0..self.entities.len()).rev() {
            let mut unseen = later;
            while let Some(earlier) = find(self, later, unseen) {
                self.meet(later, earlier, time, watch);
                unseen = earlier;
            }
        }
    }

    /// The last entity before an index that overlaps another.
    fn last_overlap(&self, of: usize, before: usize) -> Option<usize> {
        let a = &self.entities[of];
        self.entities[..before].iter().rposition(|b| touch(a, b))
    }
}
