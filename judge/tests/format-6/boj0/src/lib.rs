//! boj0: put the idea behind your solution here.
//!
//! This example finds the fewest cells on a way from corner to corner of a maze.

use bfs_core::*;
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str = "Input: `N M`, then N rows of M cells (1 floor, 0 wall).";

/// Writes the answer.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let size = input.size()?;
    let open = input.digits(size)?.mask(|&cell| cell == 1);
    let search = bfs(size, [Pos::new(0, 0)], |at, next| next.extend(open.neighbors(at)));
    let cells = search.distance_to(|at| at == size.last_cell()).map(|steps| steps + 1);
    write_line(output, or_minus_one(cells))
}
