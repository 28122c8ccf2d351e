//! The subcommands. Those that judge return whether all was well.

pub mod bench;
mod building;
pub mod bundle;
pub mod fetch;
pub mod generate;
pub mod hunt;
mod kept;
mod names;
pub mod new;
mod outputs;
mod problems;
pub mod run;
mod saving;
pub mod show;
mod subject;
pub mod submit;
mod summary;
pub mod test;
mod watch;
