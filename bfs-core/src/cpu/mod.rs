//! What depends on the CPU.

pub mod simd;
