//! Runs the package in `comparison/`: `cargo bench -p bfs-core`.
//!
//! That package stands outside the workspace, so that no test has to build the `pathfinding` crate.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let status = Command::new(env!("CARGO"))
        .args(["run", "--release", "--locked", "--target-dir", env!("CARGO_TARGET_TMPDIR")])
        .args(cfg!(not(feature = "tiles")).then_some("--no-default-features"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/comparison"))
        .status()?;
    Ok(ExitCode::from(u8::from(!status.success())))
}
