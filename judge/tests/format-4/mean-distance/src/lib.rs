//! mean-distance: the mean distance from the first cell of a maze to the cells that it reaches.

use bfs_core::*;
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str = "Input: `N M`, then N rows of M cells (1 floor, 0 wall).";

/// Writes the answer.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let size = input.size()?;
    let open = input.digits(size)?.mask(|&cell| cell == 1);
    let search = bfs(size, [Pos::new(0, 0)], |at, next| next.extend(open.neighbors(at)));
    let distances: Vec<usize> = search.map(|(_, distance)| distance).collect();
    let mean = distances.iter().sum::<usize>() as f64 / distances.len() as f64;
    write_line(output, format!("mean\n{mean:.9}"))
}
