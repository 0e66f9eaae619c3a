//! SIMD lanes: the same arithmetic on several numbers at once, with the same bits at every width.
//!
//! That rules out fused multiply-add and approximate reciprocals, so neither is offered. Work is laid out in [`Row`]s of
//! [`BATCH`] slots, and a [`Kernel`] walks each row in chunks of the processor's width. Whatever a kernel calls must be
//! `#[inline(always)]`, or it is compiled for the baseline processor.

#[cfg_attr(feature = "full", path = "native.rs")]
#[cfg_attr(not(feature = "full"), path = "plain.rs")]
mod backend;
#[cfg(not(feature = "full"))]
mod instructions;
#[cfg(not(feature = "full"))]
mod plain_level;
mod point;

#[cfg(feature = "full")]
pub use backend::Level;
pub use backend::{Floats, Lanes, Mask, Words};
#[cfg(not(feature = "full"))]
pub use plain_level::Level;
pub use point::Points;

/// How many slots a row has: a multiple of every width.
pub const BATCH: usize = 16;

/// One value for each slot of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Row<T>(pub [T; BATCH]);

/// Work that is compiled once for each instruction set. [`Level::run`] picks one.
pub trait Kernel {
    /// Does the work.
    fn run<L: Lanes>(self, lanes: L);
}
