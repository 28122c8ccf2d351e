//! Baekjoon 14940: each cell's distance to the target. A distance map, and fast output.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `n m`, then n rows of m cells (0 wall, 1 floor, 2 target).", |input, output| {
        let size = input.size()?;
        let (open, [target], []) = input.map(size, &Legend::new("1", "0").unique(["2"]))?;
        let distances = Wave::new(&open, [target]).distances();
        let answers = Grid::from_fn(size, |at| match distances.get(at) {
            Some(steps) => steps as i32,
            None if open.contains(at) => -1,
            None => 0,
        });
        answers.write_numbers(output)
    })
}
