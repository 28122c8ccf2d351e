//! Baekjoon 7562: the fewest moves of a knight between two squares. Other steps.

use bfs_core::{or_minus_one, run, BitGrid, Flood, Moves, KNIGHT};

fn main() -> std::process::ExitCode {
    run("Input: a count, then for each case a side and two squares.", |input, output| {
        for _ in 0..input.case_count()? {
            let board = input.square()?;
            let from = input.position(board)?;
            let to = input.position(board)?;
            let knight = Moves::new(&BitGrid::full(board), KNIGHT);
            writeln!(output, "{}", or_minus_one(Flood::new([from], knight).distance_to([to])))?;
        }
        Ok(())
    })
}
