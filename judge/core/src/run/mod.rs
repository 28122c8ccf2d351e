//! Running a program within limits. Nothing here knows what a right answer is.

pub mod crash;
pub mod interrupt;
pub mod runner;
pub mod supervisor;
mod system;
pub mod usage;
