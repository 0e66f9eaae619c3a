//! Picking the instructions for `plain.rs`. Every bot is given a `Level`, and with it kept apart here, a bot that never
//! runs a kernel is bundled without the lanes.
#![allow(missing_docs, unsafe_code)]

use super::{Kernel, instructions};

#[derive(Clone, Copy, Debug)]
pub struct Level;

impl Level {
    pub fn best() -> Self {
        Self
    }

    pub fn run(self, kernel: impl Kernel) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn run_wide(kernel: impl Kernel) {
                kernel.run(instructions::Avx2);
            }
            // SAFETY: the processor has AVX2.
            return unsafe { run_wide(kernel) };
        }
        kernel.run(instructions::Scalar);
    }
}
