//! Baekjoon 2178: the fewest cells on a way from corner to corner of a maze.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N M`, then N rows of M cells (1 floor, 0 wall).", |input, output| {
        let size = input.size()?;
        let (open, [], []) = input.map(size, &Legend::new("1", "0"))?;
        let steps = distance(&open, Pos::new(0, 0), size.last_cell());
        write_line(output, or_minus_one(steps.map(|steps| steps + 1)))
    })
}
