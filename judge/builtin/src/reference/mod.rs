//! The source of expected answers: plain searches over bytes, which share no code with the solvers.
//!
//! Each file needs only std, since `bench` also compiles it as a program of its own.

pub mod fire;
pub mod rectangle;
