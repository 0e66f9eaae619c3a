//! Lanes on `std` alone, for a bot that is bundled without crates. The results have the same bits as `native.rs`,
//! which documents each operation.
#![allow(missing_docs, unsafe_code)]

use super::Row;
use super::instructions::Instructions;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Shl, Shr, Sub};

pub trait Lanes: Instructions {
    const WIDTH: usize = size_of::<Self::Bits>() / 4;
}

impl<L: Instructions> Lanes for L {}

#[derive(Clone, Copy)]
pub struct Floats<L: Lanes>(L::Bits);

#[derive(Clone, Copy)]
pub struct Words<L: Lanes>(L::Bits);

#[derive(Clone, Copy)]
pub struct Mask<L: Lanes>(L::Bits);

macro_rules! operators {
    ($type:ident with $operand:ty, $bits:path: $($trait:ident $method:ident $instruction:ident),+) => {$(
        impl<L: Lanes> $trait<$operand> for $type<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, operand: $operand) -> Self {
                Self(L::$instruction(self.0, L::splat($bits(operand))))
            }
        }
    )+};
    ($type:ident: $($trait:ident $method:ident $instruction:ident),+) => {$(
        impl<L: Lanes> $trait for $type<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(L::$instruction(self.0, other.0))
            }
        }
    )+};
}

operators!(Floats: Add add add, Sub sub sub, Mul mul mul, Div div div);
operators!(Floats with f32, f32::to_bits: Add add add, Sub sub sub, Mul mul mul);
operators!(Words: Add add add_words, Sub sub sub_words, BitOr bitor or, BitXor bitxor xor);
operators!(Words with u32, u32::from: Add add add_words, Mul mul mul_words, BitAnd bitand and, Shl shl shl, Shr shr shr);
operators!(Mask: BitAnd bitand and, BitOr bitor or);

macro_rules! rows {
    ($type:ident of $number:ty, $bits:path) => {
        impl<L: Lanes> $type<L> {
            #[inline(always)]
            pub fn splat(_: L, value: $number) -> Self {
                Self(L::splat($bits(value)))
            }

            #[inline(always)]
            pub fn load(_: L, row: &Row<$number>, first: usize) -> Self {
                // SAFETY: the chunk is as long as the lanes, and any bits are numbers.
                Self(unsafe { row.0[first..first + L::WIDTH].as_ptr().cast::<L::Bits>().read_unaligned() })
            }

            #[inline(always)]
            pub fn store(self, row: &mut Row<$number>, first: usize) {
                // SAFETY: as for `load`.
                unsafe { row.0[first..first + L::WIDTH].as_mut_ptr().cast::<L::Bits>().write_unaligned(self.0) }
            }

            #[inline(always)]
            pub fn only(self, mask: Mask<L>) -> Self {
                Self(L::and(self.0, mask.0))
            }
        }
    };
}

rows!(Floats of f32, f32::to_bits);
rows!(Words of u32, u32::from);

impl<L: Lanes> Floats<L> {
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(L::sqrt(self.0))
    }

    #[inline(always)]
    pub fn trunc(self) -> Self {
        Self(L::trunc(self.0))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(L::min_signed(self.0, other.0))
    }

    #[inline(always)]
    pub fn max(self, floor: f32) -> Self {
        Self(L::max_signed(self.0, L::splat(floor.to_bits())))
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> Mask<L> {
        Mask(L::below(self.0, other.0))
    }

    #[inline(always)]
    pub fn at_most(self, other: Self) -> Mask<L> {
        Mask(L::at_most(self.0, other.0))
    }

    #[inline(always)]
    pub fn equals(self, value: f32) -> Mask<L> {
        Mask(L::equals(self.0, L::splat(value.to_bits())))
    }
}

impl<L: Lanes> Words<L> {
    #[inline(always)]
    pub fn to_floats(self) -> Floats<L> {
        Floats(L::to_float(self.0))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(L::min_words(self.0, other.0))
    }

    #[inline(always)]
    pub fn clamp_halves(self, low: i16, high: i16) -> Self {
        let (low, high) = (u32::from(low as u16) * 0x1_0001, u32::from(high as u16) * 0x1_0001);
        Self(L::min_halves(L::max_halves(self.0, L::splat(low)), L::splat(high)))
    }

    #[inline(always)]
    pub fn below(self, bound: u32) -> Mask<L> {
        Mask(L::above_signed(L::splat(bound), self.0))
    }

    #[inline(always)]
    pub fn equals(self, value: u32) -> Mask<L> {
        Mask(L::same(self.0, L::splat(value)))
    }
}

impl<L: Lanes> Mask<L> {
    #[inline(always)]
    pub fn any(self) -> bool {
        L::any(self.0)
    }

    #[inline(always)]
    pub fn select(self, if_true: Floats<L>, if_false: Floats<L>) -> Floats<L> {
        Floats(L::select(if_false.0, if_true.0, self.0))
    }
}

impl<L: Lanes> Not for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(L::xor(self.0, L::splat(u32::MAX)))
    }
}
