//! Running a program within limits. Nothing here knows what a right answer is.

pub mod crash;
pub mod exchange;
pub mod interrupt;
mod pulse;
pub mod runner;
pub mod supervisor;
mod system;
pub mod usage;

pub use self::system::raise_stack_limit;
