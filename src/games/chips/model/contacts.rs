//! Playing a turn, one contact after another.

use super::{Disc, Model, Next};
use crate::games::chips::Edges;
use crate::math::lanes::Lanes;

/// Beyond so many contacts in a turn the rest wait for the next, so that no pile of chips can stall a search.
const MOST_CONTACTS: usize = 400;

impl Model {
    /// Finds the contacts that are not yet known. Doing so once saves every plan that starts from here the work.
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, lanes: L) {
        self.scan_changed(lanes, self.turn.into());
    }

    /// Plays out a turn whose pushes have been made.
    #[inline(always)]
    pub fn travel<L: Lanes>(&mut self, lanes: L) {
        let mut now = f32::from(self.turn);
        let end = now + 1.0;
        for _ in 0..MOST_CONTACTS {
            self.scan_changed(lanes, now);
            let (slot, due) = self.soonest();
            if due > end {
                break;
            }
            now = due;
            match self.ties[slot].next {
                Next::Edge(_) if self.edges == Edges::Deadly => self.remove(slot),
                Next::Edge(axis) => self.rebound(slot, usize::from(axis % 2), now),
                Next::Slot(other, changes) if self.ties[usize::from(other)].changes == changes => {
                    self.meet(slot, other.into(), now);
                }
                Next::Slot(..) => self.changed.push(slot as u8),
            }
        }
        self.turn += 1;
    }

    #[inline(always)]
    fn scan_changed<L: Lanes>(&mut self, lanes: L, now: f32) {
        while let Some(slot) = self.changed.pop() {
            self.scan(lanes, slot.into(), now);
        }
    }

    #[inline(always)]
    fn rebound(&mut self, slot: usize, axis: usize, now: f32) {
        let mut disc = self.disc_at(slot, now);
        disc.velocity[axis] = -disc.velocity[axis];
        self.untie(slot);
        self.place(slot, disc, now);
    }

    #[inline(always)]
    fn meet(&mut self, first: usize, second: usize, now: f32) {
        let [eater, prey] = if self.radius(first) > self.radius(second) { [first, second] } else { [second, first] };
        let (mut big, mut small) = (self.disc_at(eater, now), self.disc_at(prey, now));
        self.untie(eater);
        if big.radius == small.radius {
            big.bounce(&mut small);
            self.untie(prey);
            self.place(prey, small, now);
            return self.place(eater, big, now);
        }
        self.remove(prey);
        let sticks_out = big.eat(&small);
        if sticks_out && self.edges == Edges::Deadly { self.remove(eater) } else { self.place(eater, big, now) }
    }
}

impl Disc {
    /// Equals swap their speeds along the line between them.
    #[inline(always)]
    fn bounce(&mut self, other: &mut Self) {
        let [x, y] = [other.position[0] - self.position[0], other.position[1] - self.position[1]];
        let closing = x * (self.velocity[0] - other.velocity[0]) + y * (self.velocity[1] - other.velocity[1]);
        let swap = closing / (x * x + y * y).max(f32::EPSILON);
        self.velocity = [self.velocity[0] - x * swap, self.velocity[1] - y * swap];
        other.velocity = [other.velocity[0] + x * swap, other.velocity[1] + y * swap];
    }

    /// Takes in another, and says whether it then had to be moved back onto the table.
    #[inline(always)]
    fn eat(&mut self, prey: &Self) -> bool {
        let total = self.radius * self.radius + prey.radius * prey.radius;
        let (share, mut sticks_out) = (prey.radius * prey.radius / total, false);
        self.radius = total.sqrt();
        for axis in 0..2 {
            let position = self.position[axis] + (prey.position[axis] - self.position[axis]) * share;
            let is_out = position.abs() > self.leeway(axis);
            self.position[axis] = if is_out { self.leeway(axis).copysign(position) } else { position };
            self.velocity[axis] += (prey.velocity[axis] - self.velocity[axis]) * share;
            sticks_out |= is_out;
        }
        sticks_out
    }
}
