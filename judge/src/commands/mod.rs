//! The subcommands. Those that judge give whether all was well.

pub mod bench;
pub mod generate;
pub mod hunt;
pub mod show;
pub mod test;

use crate::supervisor::Usage;
use indicatif::{ProgressBar, ProgressFinish};
use std::path::PathBuf;
use std::time::Duration;

/// The checkout that the current folder is in.
fn checkout() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    here.ancestors().find(|folder| folder.join("bfs-core/Cargo.toml").exists()).map(PathBuf::from)
}

fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

fn memory(usage: Usage) -> String {
    usage.megabytes.map_or("n/a".into(), |megabytes| format!("{megabytes:.1} MB"))
}
