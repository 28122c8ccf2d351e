use boj0::{solve, HELP};
use std::process::ExitCode;

fn help() -> &'static str {
    HELP
}

fn main() -> ExitCode {
    bfs_core::run(crate::help(), solve)
}
