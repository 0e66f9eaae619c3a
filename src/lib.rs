//! Exact referees and SIMD search bots for CodinGame contests.
