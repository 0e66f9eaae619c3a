//! Lanes on plain arrays, for a bot that is bundled without crates. The results have the same bits as `native.rs`,
//! which documents each operation.
#![allow(missing_docs)]

use super::{Kernel, Row};
use std::array::from_fn;
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Shl, Shr, Sub};

const WIDTH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Level;

impl Level {
    pub fn best() -> Self {
        Self
    }

    pub fn run(self, kernel: impl Kernel) {
        kernel.run(self);
    }
}

pub trait Lanes: Copy {
    const WIDTH: usize = WIDTH;
}

impl Lanes for Level {}

#[derive(Clone, Copy)]
pub struct Vector<T, L>([T; WIDTH], PhantomData<L>);

pub type Floats<L> = Vector<f32, L>;
pub type Words<L> = Vector<u32, L>;
/// All bits set where true.
pub type Mask<L> = Vector<i32, L>;

impl<T: Copy, L: Lanes> Vector<T, L> {
    #[inline(always)]
    fn each(lane: impl FnMut(usize) -> T) -> Self {
        Self(from_fn(lane), PhantomData)
    }

    #[inline(always)]
    fn test(self, holds: impl Fn(T, usize) -> bool) -> Mask<L> {
        Mask::each(|lane| -i32::from(holds(self.0[lane], lane)))
    }

    #[inline(always)]
    pub fn splat(_: L, value: T) -> Self {
        Self::each(|_| value)
    }

    #[inline(always)]
    pub fn load(_: L, row: &Row<T>, first: usize) -> Self {
        Self::each(|lane| row.0[first + lane])
    }

    #[inline(always)]
    pub fn store(self, row: &mut Row<T>, first: usize) {
        row.0[first..first + WIDTH].copy_from_slice(&self.0);
    }

    #[inline(always)]
    pub fn equals(self, value: T) -> Mask<L>
    where
        T: PartialEq,
    {
        self.test(|own, _| own == value)
    }
}

macro_rules! operators {
    ($type:ident with $operand:ty: $($trait:ident $method:ident $scalar:ident),+) => {$(
        impl<L: Lanes> $trait<$operand> for $type<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, operand: $operand) -> Self {
                Self::each(|lane| self.0[lane].$scalar(operand))
            }
        }
    )+};
    ($type:ident: $($trait:ident $method:ident $scalar:ident),+) => {$(
        impl<L: Lanes> $trait for $type<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::each(|lane| self.0[lane].$scalar(other.0[lane]))
            }
        }
    )+};
}

operators!(Floats: Add add add, Sub sub sub, Mul mul mul, Div div div);
operators!(Floats with f32: Add add add, Sub sub sub, Mul mul mul);
operators!(Words: Add add wrapping_add, Sub sub wrapping_sub, BitOr bitor bitor, BitXor bitxor bitxor);
operators!(Words with u32: Add add wrapping_add, Mul mul wrapping_mul, BitAnd bitand bitand, Shl shl shl, Shr shr shr);
operators!(Mask: BitAnd bitand bitand, BitOr bitor bitor);

impl<L: Lanes> Floats<L> {
    #[inline(always)]
    fn bits(self, lane: usize) -> i32 {
        self.0[lane].to_bits() as i32
    }

    #[inline(always)]
    fn from_bits(bits: impl Fn(usize) -> i32) -> Self {
        Self::each(|lane| f32::from_bits(bits(lane) as u32))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self::each(|lane| self.0[lane].sqrt())
    }

    #[inline(always)]
    pub fn trunc(self) -> Self {
        Self::each(|lane| self.0[lane].trunc())
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self::from_bits(|lane| self.bits(lane).min(other.bits(lane)))
    }

    #[inline(always)]
    pub fn max(self, floor: f32) -> Self {
        Self::from_bits(|lane| self.bits(lane).max(floor.to_bits() as i32))
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> Mask<L> {
        self.test(|own, lane| own < other.0[lane])
    }

    #[inline(always)]
    pub fn at_most(self, other: Self) -> Mask<L> {
        self.test(|own, lane| own <= other.0[lane])
    }

    #[inline(always)]
    pub fn only(self, mask: Mask<L>) -> Self {
        Self::from_bits(|lane| self.bits(lane) & mask.0[lane])
    }
}

impl<L: Lanes> Words<L> {
    #[inline(always)]
    pub fn to_floats(self) -> Floats<L> {
        Floats::each(|lane| self.0[lane] as i32 as f32)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self::each(|lane| self.0[lane].min(other.0[lane]))
    }

    #[inline(always)]
    pub fn clamp_halves(self, low: i16, high: i16) -> Self {
        let clamp = |half: u32| u32::from((half as i16).max(low).min(high) as u16);
        Self::each(|lane| clamp(self.0[lane]) | clamp(self.0[lane] >> 16) << 16)
    }

    #[inline(always)]
    pub fn below(self, bound: u32) -> Mask<L> {
        self.test(|own, _| (own as i32) < bound as i32)
    }

    #[inline(always)]
    pub fn only(self, mask: Mask<L>) -> Self {
        Self::each(|lane| self.0[lane] & mask.0[lane] as u32)
    }
}

impl<L: Lanes> Mask<L> {
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) != 0
    }

    #[inline(always)]
    pub fn select(self, if_true: Floats<L>, if_false: Floats<L>) -> Floats<L> {
        Floats::from_bits(|lane| if_true.bits(lane) & self.0[lane] | if_false.bits(lane) & !self.0[lane])
    }
}

impl<L: Lanes> Not for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self::each(|lane| !self.0[lane])
    }
}
