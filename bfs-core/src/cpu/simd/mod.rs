//! 256 bits at a time, on any CPU.
//!
//! | File | Has |
//! |---|---|
//! | `tile` | `Tile`, 16 x 16 cells in 256 bits, as plain data |
//! | `vector` | The operations that hot loops need, and `Job`, a hot loop written over them |
//! | `portable` | Those operations in plain Rust. Read this one to learn what they do |
//! | `avx2` | The same in AVX2 registers: the only `unsafe` code |
//! | `dispatch` | Runs a job with the best of the two |
//!
//! The CPU is checked at run time, because most judges do not pass `target-cpu`.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
pub mod dispatch;
mod portable;
pub mod tile;
pub mod vector;
