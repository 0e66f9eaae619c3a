//! A chip's move as a gene: the first dial is its direction, and the second is full for a push.

use crate::math::{Random, Vec2};
use crate::search::Gene;
use std::f64::consts::TAU;

/// How many directions a chip can push in: one every 1.8 degrees.
pub const DIRECTIONS: usize = Gene::DIAL_MAX as usize;

pub fn wait() -> Gene {
    Gene::new([Gene::DIAL_MAX / 2, 0], 0)
}

/// Directions go clockwise from east, and round again.
pub fn push(direction: usize) -> Gene {
    Gene::new([(direction % DIRECTIONS) as u8, Gene::DIAL_MAX], 0)
}

pub fn push_along(vector: Vec2) -> Gene {
    push(((vector.angle() / TAU + 1.0) * DIRECTIONS as f64).round() as usize)
}

/// A push in any direction but that of a move.
pub fn other_push(gene: Gene, random: &mut Random) -> Gene {
    nudge(gene, DIRECTIONS / 2, random)
}

/// A push whose direction differs from a move's by 1 to `reach`, which is at most half of all. After a wait it is any.
pub fn nudge(gene: Gene, reach: usize, random: &mut Random) -> Gene {
    let Some(direction) = direction(gene) else { return push(random.below(DIRECTIONS)) };
    let step = 1 + random.below(reach.max(1));
    push(direction + if random.below(2) == 0 { step } else { DIRECTIONS - step })
}

/// Nothing for a wait.
#[inline(always)]
pub fn direction(gene: Gene) -> Option<usize> {
    let [direction, power] = gene.dials();
    (power > 0).then_some(direction.into())
}

/// The unit vector of a push.
pub fn heading(gene: Gene) -> Option<Vec2> {
    direction(gene).map(|direction| Vec2::from_angle(direction as f64 * TAU / DIRECTIONS as f64))
}
