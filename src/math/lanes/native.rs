//! Lanes on the processor's own vectors.

use super::{Kernel, Row};
use fearless_simd::prelude::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Shl, Shr, Sub};

use vectors::*;

/// A whole batch at a time. With AVX2 that is two registers, and one is worked on while the other waits for its results.
#[cfg(not(target_arch = "wasm32"))]
mod vectors {
    pub use fearless_simd::{f32x16 as F32s, i16x32 as I16s, i32x16 as I32s, mask32x16 as Mask32s, u32x16 as U32s};
}

/// Two 128-bit registers at a time. One alone waits on its own results, and four spill too much.
#[cfg(target_arch = "wasm32")]
mod vectors {
    pub use fearless_simd::{f32x8 as F32s, i16x16 as I16s, i32x8 as I32s, mask32x8 as Mask32s, u32x8 as U32s};
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Level(fearless_simd::Level);

impl Level {
    /// The widest.
    pub fn best() -> Self {
        Self(fearless_simd::Level::new())
    }

    /// All of them, widest first.
    pub fn all() -> Vec<Self> {
        let best = Self::best().0;
        #[cfg(target_arch = "x86_64")]
        let levels = {
            use fearless_simd::Level::*;
            [
                best.as_avx512().map(Avx512),
                best.as_avx2().map(Avx2),
                best.as_sse4_2().map(Sse4_2),
                best.as_sse2().map(Sse2),
            ]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// Its name in lower case, such as "avx2".
    pub fn name(self) -> String {
        format!("{:?}", self.0).split('(').next().unwrap_or_default().to_ascii_lowercase()
    }

    /// Runs a kernel on it.
    #[inline]
    pub fn run(self, kernel: impl Kernel) {
        fearless_simd::dispatch!(self.0, lanes => kernel.run(lanes));
    }
}

/// Proof that an instruction set is there.
pub trait Lanes: Simd {
    /// How many 32-bit numbers it works on at once.
    const WIDTH: usize = <F32s<Self> as SimdBase<Self>>::LEN;
}

impl<S: Simd> Lanes for S {}

/// A 32-bit float in each lane.
#[derive(Clone, Copy)]
pub struct Floats<L: Lanes>(F32s<L>);

/// A 32-bit word in each lane. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct Words<L: Lanes>(U32s<L>);

/// True or false in each lane.
#[derive(Clone, Copy)]
pub struct Mask<L: Lanes>(Mask32s<L>);

macro_rules! operators {
    ($type:ident with $operand:ty: $($trait:ident $method:ident),+) => {$(
        impl<L: Lanes> $trait<$operand> for $type<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, operand: $operand) -> Self {
                Self(self.0.$method(operand))
            }
        }
    )+};
    ($type:ident: $($trait:ident $method:ident),+) => {$(
        impl<L: Lanes> $trait for $type<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}

operators!(Floats: Add add, Sub sub, Mul mul, Div div);
operators!(Floats with f32: Add add, Sub sub, Mul mul);
operators!(Words: Add add, Sub sub, BitOr bitor, BitXor bitxor);
operators!(Words with u32: Add add, Mul mul, BitAnd bitand, Shl shl, Shr shr);
operators!(Mask: BitAnd bitand, BitOr bitor);

impl<L: Lanes> Floats<L> {
    /// The same number in every lane.
    #[inline(always)]
    pub fn splat(lanes: L, value: f32) -> Self {
        Self(F32s::<L>::splat(lanes, value))
    }

    /// Reads the chunk of a row that starts at slot `first`.
    #[inline(always)]
    pub fn load(lanes: L, row: &Row<f32>, first: usize) -> Self {
        Self(F32s::<L>::from_slice(lanes, &row.0[first..first + L::WIDTH]))
    }

    /// Writes the chunk of a row that starts at slot `first`.
    #[inline(always)]
    pub fn store(self, row: &mut Row<f32>, first: usize) {
        self.0.store_slice(&mut row.0[first..first + L::WIDTH]);
    }

    /// The square root.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    /// Whole numbers, toward zero.
    #[inline(always)]
    pub fn trunc(self) -> Self {
        Self(self.0.trunc())
    }

    /// The smaller of two, unless both are negative: then either.
    ///
    /// This and `max` compare the bits as integers. That is one instruction everywhere, where WebAssembly's own takes
    /// eight on x86, and it does not differ between targets over signed zeros.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.bitcast::<I32s<L>>().min(other.0.bitcast::<I32s<L>>()).bitcast())
    }

    /// The larger of this and a floor that is not negative.
    #[inline(always)]
    pub fn max(self, floor: f32) -> Self {
        Self(self.0.bitcast::<I32s<L>>().max(floor.to_bits() as i32).bitcast())
    }

    /// Where this is less than `other`.
    #[inline(always)]
    pub fn below(self, other: Self) -> Mask<L> {
        Mask(self.0.simd_lt(other.0))
    }

    /// Where this is no greater than `other`.
    #[inline(always)]
    pub fn at_most(self, other: Self) -> Mask<L> {
        Mask(self.0.simd_le(other.0))
    }

    /// Where this equals a number.
    #[inline(always)]
    pub fn equals(self, value: f32) -> Mask<L> {
        Mask(self.0.simd_eq(value))
    }

    /// Zero where the mask is false.
    #[inline(always)]
    pub fn only(self, mask: Mask<L>) -> Self {
        Self((self.0.bitcast::<I32s<L>>() & mask.0.to_vector()).bitcast())
    }
}

impl<L: Lanes> Words<L> {
    /// The same word in every lane.
    #[inline(always)]
    pub fn splat(lanes: L, value: u32) -> Self {
        Self(U32s::<L>::splat(lanes, value))
    }

    /// Reads the chunk of a row that starts at slot `first`.
    #[inline(always)]
    pub fn load(lanes: L, row: &Row<u32>, first: usize) -> Self {
        Self(U32s::<L>::from_slice(lanes, &row.0[first..first + L::WIDTH]))
    }

    /// Writes the chunk of a row that starts at slot `first`.
    #[inline(always)]
    pub fn store(self, row: &mut Row<u32>, first: usize) {
        self.0.store_slice(&mut row.0[first..first + L::WIDTH]);
    }

    /// As floats, for words below 2^31.
    #[inline(always)]
    pub fn to_floats(self) -> Floats<L> {
        Floats(self.0.bitcast::<I32s<L>>().to_float())
    }

    /// The smaller of two.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// Brings each 16-bit half of each word within bounds.
    #[inline(always)]
    pub fn clamp_halves(self, low: i16, high: i16) -> Self {
        Self(self.0.bitcast::<I16s<L>>().max(low).min(high).bitcast())
    }

    /// Where this is less than a bound, both being below 2^31.
    #[inline(always)]
    pub fn below(self, bound: u32) -> Mask<L> {
        Mask(self.0.bitcast::<I32s<L>>().simd_lt(bound as i32))
    }

    /// Where this equals a word.
    #[inline(always)]
    pub fn equals(self, value: u32) -> Mask<L> {
        Mask(self.0.simd_eq(value))
    }

    /// Zero where the mask is false.
    #[inline(always)]
    pub fn only(self, mask: Mask<L>) -> Self {
        Self(self.0 & mask.0.to_vector().bitcast::<U32s<L>>())
    }
}

impl<L: Lanes> Mask<L> {
    /// Whether any lane is true.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any_true()
    }

    /// Takes each lane from one of two.
    #[inline(always)]
    pub fn select(self, if_true: Floats<L>, if_false: Floats<L>) -> Floats<L> {
        Floats(self.0.select(if_true.0, if_false.0))
    }
}

impl<L: Lanes> Not for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
