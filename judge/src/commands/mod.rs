//! The subcommands. Those that judge return whether all was well.

pub mod bench;
pub mod bundle;
pub mod fetch;
pub mod generate;
pub mod hunt;
mod names;
pub mod new;
mod outputs;
pub mod run;
mod saving;
pub mod show;
mod subject;
mod summary;
pub mod test;
mod watch;
