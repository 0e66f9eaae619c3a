//! Seeded random numbers. The generator is in-tree so that a bundled bot draws the same ones.

/// The SplitMix64 generator: any seed is a good one, so streams for seats and turns are cheap to derive.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// Starts the stream for a seed.
    pub fn new(seed: i64) -> Self {
        Self(seed as u64)
    }

    /// The seed of an independent stream, one for each `index`.
    pub fn derive(seed: i64, index: usize) -> i64 {
        Self(Self::new(seed).bits() ^ index as u64).bits() as i64
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// One of `0..count`, for a count that fits 32 bits.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        (((self.bits() >> 32) * count as u64) >> 32) as usize
    }

    /// One of `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_splitmix64_stream() {
        let mut random = Random::new(1_234_567);
        assert_eq!([random.bits(), random.bits()], [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]);
    }
}
