//! Tests that need the portable vectors, which are private.

mod maps;
mod scan;
mod search;
mod simulation;
