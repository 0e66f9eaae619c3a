//! The position that a search starts from, prepared once for all its rollouts.

use crate::games::bits::rules::{GRAB_REACH, MAX_BODIES};
use crate::games::bits::{Kind, World};

/// What can happen between two bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meeting {
    /// They are one body, which meets a wall or a pole.
    Boundary,
    Bounce,
    /// Two snaffles bounce, unless one was let go inside the other.
    Clink,
    Grab,
}

/// Two bodies that can meet, the lower id first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub ids: [usize; 2],
    pub meeting: Meeting,
    /// How far apart their centres are when they do. For a boundary it is the body's radius.
    pub reach: f32,
    pub inverse_masses: [f32; 2],
}

/// A world, with lists of what is still in play there.
#[derive(Clone, Debug)]
pub struct Root {
    /// The position.
    pub world: World,
    /// The ids of the snaffles in play.
    pub snaffles: Vec<usize>,
    /// The ids of all bodies in play.
    pub bodies: Vec<usize>,
    pub(super) pairs: Vec<Pair>,
    /// By id, a bit for each pair that it is in.
    pub(super) pairs_of: [u128; MAX_BODIES],
}

impl Root {
    /// Prepares a position.
    pub fn new(world: &World) -> Self {
        let bodies: Vec<_> = world.ids().filter(|id| !world.scored[*id]).collect();
        let (mut pairs, mut pairs_of) = (Vec::new(), [0; MAX_BODIES]);
        for (index, &one) in bodies.iter().enumerate() {
            for &other in &bodies[index..] {
                let kinds = [world.kind(one), world.kind(other)];
                let touching = kinds[0].radius() + kinds[1].radius();
                let (meeting, reach) = match kinds {
                    _ if one == other => (Meeting::Boundary, kinds[0].radius()),
                    [Kind::Wizard, Kind::Snaffle] => (Meeting::Grab, GRAB_REACH),
                    [Kind::Snaffle, Kind::Snaffle] => (Meeting::Clink, touching),
                    _ => (Meeting::Bounce, touching),
                };
                pairs_of[one] |= 1 << pairs.len();
                pairs_of[other] |= 1 << pairs.len();
                let inverse_masses = kinds.map(|kind| kind.inverse_mass() as f32);
                pairs.push(Pair { ids: [one, other], meeting, reach: reach as f32, inverse_masses });
            }
        }
        Self { world: *world, snaffles: world.in_play().collect(), bodies, pairs, pairs_of }
    }
}
