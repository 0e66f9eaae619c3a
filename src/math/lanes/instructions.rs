//! The instructions behind `plain.rs`: each as AVX2 has it, and on one number for any other processor.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// One lane.
#[derive(Clone, Copy)]
pub struct Scalar;

/// Eight lanes. Its instructions may only run where the processor has AVX2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2;

/// Each line has an instruction's name, its intrinsic, and the same on one lane. A true mask has all its bits set.
macro_rules! instructions {
    ($($name:ident($($operand:ident: $type:ty),+) $vector:expr, $scalar:expr;)+) => {
        pub trait Instructions: Copy {
            /// 32 bits in each lane, whatever they mean.
            type Bits: Copy;
            fn splat(bits: u32) -> Self::Bits;
            fn any(mask: Self::Bits) -> bool;
            $(fn $name($($operand: Self::Bits),+) -> Self::Bits;)+
        }

        impl Instructions for Scalar {
            type Bits = u32;
            fn splat(bits: u32) -> u32 {
                bits
            }
            fn any(mask: u32) -> bool {
                mask != 0
            }
            $(fn $name($($operand: u32),+) -> u32 {
                $(let $operand: $type = cast($operand);)+
                cast($scalar)
            })+
        }

        // SAFETY: `Level::run` alone picks this type, once it has seen that the processor has AVX2.
        #[cfg(target_arch = "x86_64")]
        #[allow(clippy::missing_transmute_annotations, clippy::useless_transmute)]
        impl Instructions for Avx2 {
            type Bits = __m256i;
            #[inline(always)]
            fn splat(bits: u32) -> __m256i {
                unsafe { _mm256_set1_epi32(bits as i32) }
            }
            #[inline(always)]
            fn any(mask: __m256i) -> bool {
                unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(mask)) != 0 }
            }
            $(#[inline(always)]
            fn $name($($operand: __m256i),+) -> __m256i {
                unsafe { std::mem::transmute($vector($(std::mem::transmute($operand)),+)) }
            })+
        }
    };
}

instructions! {
    add(a: f32, b: f32) _mm256_add_ps, a + b;
    sub(a: f32, b: f32) _mm256_sub_ps, a - b;
    mul(a: f32, b: f32) _mm256_mul_ps, a * b;
    div(a: f32, b: f32) _mm256_div_ps, a / b;
    sqrt(a: f32) _mm256_sqrt_ps, a.sqrt();
    trunc(a: f32) _mm256_round_ps::<{ _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC }>, a.trunc();
    below(a: f32, b: f32) _mm256_cmp_ps::<_CMP_LT_OQ>, -i32::from(a < b);
    at_most(a: f32, b: f32) _mm256_cmp_ps::<_CMP_LE_OQ>, -i32::from(a <= b);
    equals(a: f32, b: f32) _mm256_cmp_ps::<_CMP_EQ_OQ>, -i32::from(a == b);
    select(a: i32, b: i32, mask: i32) _mm256_blendv_ps, if mask < 0 { b } else { a };
    to_float(a: i32) _mm256_cvtepi32_ps, a as f32;
    add_words(a: u32, b: u32) _mm256_add_epi32, a.wrapping_add(b);
    sub_words(a: u32, b: u32) _mm256_sub_epi32, a.wrapping_sub(b);
    mul_words(a: u32, b: u32) _mm256_mullo_epi32, a.wrapping_mul(b);
    min_words(a: u32, b: u32) _mm256_min_epu32, a.min(b);
    same(a: u32, b: u32) _mm256_cmpeq_epi32, -i32::from(a == b);
    min_signed(a: i32, b: i32) _mm256_min_epi32, a.min(b);
    max_signed(a: i32, b: i32) _mm256_max_epi32, a.max(b);
    above_signed(a: i32, b: i32) _mm256_cmpgt_epi32, -i32::from(a > b);
    min_halves(a: [i16; 2], b: [i16; 2]) _mm256_min_epi16, [a[0].min(b[0]), a[1].min(b[1])];
    max_halves(a: [i16; 2], b: [i16; 2]) _mm256_max_epi16, [a[0].max(b[0]), a[1].max(b[1])];
    and(a: u32, b: u32) _mm256_and_si256, a & b;
    or(a: u32, b: u32) _mm256_or_si256, a | b;
    xor(a: u32, b: u32) _mm256_xor_si256, a ^ b;
    shl(a: u32, b: u32) _mm256_sllv_epi32, a << b;
    shr(a: u32, b: u32) _mm256_srlv_epi32, a >> b;
}

/// The same bits as another type of number, or of numbers.
fn cast<From, To>(value: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: the sizes agree, and any bits are a number.
    unsafe { std::mem::transmute_copy(&value) }
}
