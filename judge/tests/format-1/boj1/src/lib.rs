//! boj1: put the idea behind your solution here.
//!
//! This example finds the fewest cells on a way from corner to corner of a maze.

use bfs_core::{bfs, Error, Input, Legend, Pos};
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str = "Input: `N M`, then N rows of M cells (1 floor, 0 wall).";

/// Writes the answer.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let size = input.size()?;
    let (open, [], []) = input.map(size, &Legend::new("1", "0"))?;
    let goal = Pos::new(size.rows - 1, size.cols - 1);
    let search = bfs(size, [Pos::new(0, 0)], |at, next| next.extend(open.neighbors(at)));
    match search.distance_to(|at| at == goal) {
        Some(steps) => writeln!(output, "{}", steps + 1)?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
}
