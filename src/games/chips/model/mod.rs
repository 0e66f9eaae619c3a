//! A fast second model of the physics, for search. A property test ties it to the referee.
//!
//! Nothing is moved turn by turn. Each entity is a straight line through time, with the moment of its next contact, so
//! a turn costs only its contacts. An entity that changes course is tested against all the others, one in each SIMD
//! lane. It is in 32-bit floats, and has exact times under either engine.

mod contacts;
mod scan;

use super::rules::{DROPLET_SPEED, HELPLESS_RADIUS, PUSH_SHARE, PUSH_SPEED};
use super::{Edges, Entity, World};
use crate::math::Vec2;
use crate::math::lanes::{BATCH, Row};

/// How many entities it holds. A slot's number fits in a byte.
const SLOTS: usize = 256;
/// So many slots are kept for what plans shed. On a table more crowded than that, the smallest droplets are ignored.
const SPARE_SLOTS: usize = 64;
/// The time of a contact that never comes.
const NEVER: f32 = 1e9;
/// What an empty slot holds: too far away for anything to reach.
const NOTHING: Disc = Disc { position: [1e7; 2], velocity: [0.0; 2], radius: 0.0 };

/// An entity at some moment. One that is gone has no radius.
#[derive(Clone, Copy, Debug)]
pub struct Disc {
    /// From the table's centre.
    pub position: [f32; 2],
    /// Units per turn.
    pub velocity: [f32; 2],
    /// Its size.
    pub radius: f32,
}

impl Disc {
    /// Its centre, unless it is gone.
    pub fn centre(&self) -> Option<Vec2> {
        (self.radius > 0.0).then(|| Vec2::new(self.position[0].into(), self.position[1].into()))
    }
}

/// The lines of a row of slots.
#[derive(Clone, Copy)]
struct Block {
    /// Along each axis, where the line is at time 0.
    origin: [Row<f32>; 2],
    velocity: [Row<f32>; 2],
    radius: Row<f32>,
    /// The time of the next contact.
    due: Row<f32>,
}

/// What a slot touches next.
#[derive(Clone, Copy)]
enum Next {
    /// An edge, across this axis.
    Edge(u8),
    /// Another slot, unless that has since changed course: then its count of changes is no longer this.
    Slot(u8, u16),
}

/// The rest of what is known of a slot.
#[derive(Clone, Copy)]
struct Ties {
    next: Next,
    changes: u16,
    /// A chip and the droplet that it has just shed pass through each other, until this turn has been played.
    twin: u8,
    twin_until: u8,
}

/// The table, at the end of some turn. The chips have the first slots, in order of seat and then of creation.
#[derive(Clone)]
pub struct Model {
    blocks: Vec<Block>,
    /// One for each slot that has been used.
    ties: Vec<Ties>,
    /// The slots whose next contact has to be found.
    changed: Vec<u8>,
    /// Those that droplets have left.
    free: Vec<u8>,
    chips: usize,
    edges: Edges,
    /// How many turns have been played, which must stay below 255.
    turn: u8,
}

impl Model {
    /// The entities of a world in the order of their slots.
    pub fn lineup(world: &World) -> Vec<Entity> {
        let mut entities = world.entities.clone();
        if entities.len() > SLOTS - SPARE_SLOTS {
            entities.sort_by(|a, b| a.owner.is_none().cmp(&b.owner.is_none()).then(b.radius.total_cmp(&a.radius)));
            entities.truncate(SLOTS - SPARE_SLOTS);
        }
        entities.sort_by_key(|entity| (entity.owner.is_none(), entity.owner, entity.id));
        entities
    }

    /// The model of a world between two turns.
    pub fn new(world: &World) -> Self {
        let entities = Self::lineup(world);
        let chips = entities.iter().filter(|entity| entity.owner.is_some()).count();
        let (blocks, ties, changed, free) = Default::default();
        let mut model = Self { blocks, ties, changed, free, chips, edges: world.edges, turn: 0 };
        for Entity { body, radius, .. } in entities {
            let [position, velocity] = [body.position, body.velocity].map(|point| [point.x as f32, point.y as f32]);
            model.add(Disc { position, velocity, radius: radius as f32 });
        }
        model
    }

    /// Goes back to an earlier state of the same table, with no allocation.
    #[inline(always)]
    pub fn rewind(&mut self, earlier: &Self) {
        self.blocks.clone_from(&earlier.blocks);
        self.ties.clone_from(&earlier.ties);
        self.changed.clone_from(&earlier.changed);
        self.free.clone_from(&earlier.free);
        self.turn = earlier.turn;
    }

    /// The size of what is in a slot, or 0.
    #[inline(always)]
    pub fn radius(&self, slot: usize) -> f32 {
        self.blocks[slot / BATCH].radius.0[slot % BATCH]
    }

    /// What is in a slot now.
    #[inline(always)]
    pub fn disc(&self, slot: usize) -> Disc {
        self.disc_at(slot, self.turn.into())
    }

    /// Has the chip in a slot push along a unit vector, if the rules let it.
    #[inline(always)]
    pub fn push(&mut self, slot: usize, direction: [f32; 2]) {
        let chip = self.disc(slot);
        if chip.radius <= HELPLESS_RADIUS as f32 {
            return;
        }
        let [kept, shed] = [1.0 - PUSH_SHARE, PUSH_SHARE].map(|share| chip.radius * share.sqrt() as f32);
        let along = |[x, y]: [f32; 2], length: f32| [x + direction[0] * length, y + direction[1] * length];
        let (position, velocity) = (along(chip.position, shed - kept), along(chip.velocity, -DROPLET_SPEED as f32));
        let pushed = Disc { velocity: along(chip.velocity, PUSH_SPEED as f32), radius: kept, ..chip };
        self.place(slot, pushed, self.turn.into());
        if let Some(droplet) = self.add(Disc { position, velocity, radius: shed }) {
            for (own, twin) in [(slot, droplet), (droplet, slot)] {
                (self.ties[own].twin, self.ties[own].twin_until) = (twin as u8, self.turn + 1);
            }
        }
    }

    #[inline(always)]
    fn disc_at(&self, slot: usize, time: f32) -> Disc {
        let (block, lane) = (&self.blocks[slot / BATCH], slot % BATCH);
        let velocity = [block.velocity[0].0[lane], block.velocity[1].0[lane]];
        let position = [block.origin[0].0[lane] + velocity[0] * time, block.origin[1].0[lane] + velocity[1] * time];
        Disc { position, velocity, radius: block.radius.0[lane] }
    }

    /// Puts a slot on a new line, which voids the contacts that others expected with it.
    #[inline(always)]
    fn write(&mut self, slot: usize, disc: Disc, time: f32) {
        let (block, lane) = (&mut self.blocks[slot / BATCH], slot % BATCH);
        for axis in 0..2 {
            block.origin[axis].0[lane] = disc.position[axis] - disc.velocity[axis] * time;
            block.velocity[axis].0[lane] = disc.velocity[axis];
        }
        (block.radius.0[lane], block.due.0[lane]) = (disc.radius, NEVER);
        self.ties[slot].changes = self.ties[slot].changes.wrapping_add(1);
    }

    #[inline(always)]
    fn place(&mut self, slot: usize, disc: Disc, time: f32) {
        self.write(slot, disc, time);
        self.changed.push(slot as u8);
    }

    #[inline(always)]
    fn remove(&mut self, slot: usize) {
        self.write(slot, NOTHING, 0.0);
        self.untie(slot);
        if slot >= self.chips {
            self.free.push(slot as u8);
        }
    }

    /// Ends a droplet's freedom to pass through the chip that shed it.
    #[inline(always)]
    fn untie(&mut self, slot: usize) {
        let Ties { twin, twin_until, .. } = self.ties[slot];
        if slot >= self.chips && twin_until > self.turn {
            self.ties[slot].twin_until = 0;
            self.ties[usize::from(twin)].twin_until = 0;
        }
    }

    /// Finds a slot for something new, if there is one.
    #[inline(always)]
    fn add(&mut self, disc: Disc) -> Option<usize> {
        let slot = self.free.pop().map_or(self.ties.len(), usize::from);
        if slot == SLOTS {
            return None;
        }
        if slot == self.ties.len() {
            self.ties.push(Ties { next: Next::Edge(0), changes: 0, twin: 0, twin_until: 0 });
        }
        if slot == self.blocks.len() * BATCH {
            let [origin, zero, due] = [NOTHING.position[0], 0.0, NEVER].map(|value| Row([value; BATCH]));
            self.blocks.push(Block { origin: [origin; 2], velocity: [zero; 2], radius: zero, due });
        }
        self.place(slot, disc, self.turn.into());
        Some(slot)
    }
}
