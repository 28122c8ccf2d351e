//! Baekjoon 7562: the fewest moves of a knight between two squares. Other steps.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: a count, then for each case a side and two squares.", |input, output| {
        for _ in 0..input.case_count()? {
            let board = input.square()?;
            let from = input.position(board)?;
            let to = input.position(board)?;
            let knight = Wave::new(&BitGrid::full(board), [from]).steps(KNIGHT);
            write_line(output, or_minus_one(knight.distance_to([to])))?;
        }
        Ok(())
    })
}
