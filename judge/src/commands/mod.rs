//! The subcommands. Those that judge give whether all was well.

pub mod bench;
pub mod generate;
pub mod hunt;
mod saving;
pub mod show;
mod subject;
pub mod test;
