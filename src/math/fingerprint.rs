//! A short digest of a state, to notice when two runs part ways.

/// An FNV-1a style hash of numbers. Replays store it, so it must not change.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }
}

impl Fingerprint {
    /// Takes in every bit of each number. The two zeros count as one.
    pub fn add(&mut self, numbers: impl IntoIterator<Item = f64>) {
        for number in numbers {
            // Whole numbers differ only in their top bits, which a multiplication never carries down.
            self.0 = (self.0 ^ (number + 0.0).to_bits()).wrapping_mul(0x100_0000_01B3).rotate_left(29);
        }
    }

    /// The digest of all that was added.
    pub fn finish(self) -> u32 {
        (self.0 ^ (self.0 >> 32)) as u32
    }
}
