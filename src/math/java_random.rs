//! The generator that CodinGame's referees draw their maps with.

/// `java.util.Random`, as its documentation specifies it.
#[derive(Clone, Debug)]
pub struct JavaRandom(u64);

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const STATE_BITS: u32 = 48;

impl JavaRandom {
    /// As `new Random(seed)`.
    pub fn new(seed: i64) -> Self {
        Self(seed as u64 ^ MULTIPLIER)
    }

    fn bits(&mut self, count: u32) -> u64 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & ((1 << STATE_BITS) - 1);
        self.0 >> (STATE_BITS - count)
    }

    /// As `nextDouble()`: from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        ((self.bits(26) << 27) + self.bits(27)) as f64 / (1u64 << 53) as f64
    }

    /// As `nextInt(bound)`, for a positive bound.
    pub fn below(&mut self, bound: i32) -> i32 {
        let bound = bound as u64;
        loop {
            let draw = self.bits(31);
            if bound.is_power_of_two() {
                return ((bound * draw) >> 31) as i32;
            }
            // The last, incomplete run of `bound` values would favour small results.
            if draw - draw % bound + bound <= 1 << 31 {
                return (draw % bound) as i32;
            }
        }
    }
}
