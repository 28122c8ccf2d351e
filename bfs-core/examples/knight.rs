//! Baekjoon 7562: the fewest moves of a knight between two squares. Moves of your own.

use bfs_core::{run, Bfs, Pos, Size, KNIGHT};

fn main() -> std::process::ExitCode {
    run("Input: a count, then for each case a side and two squares.", |input, output| {
        for _ in 0..input.case_count()? {
            let side = input.number("a side", 1..=30_000)?;
            let mut number = || input.number("a coordinate", 0..=side - 1);
            let (from, to) = (Pos::new(number()?, number()?), Pos::new(number()?, number()?));
            let board = Size::new(side, side);
            let mut search = Bfs::new(board, [from], |at| board.moves(at, KNIGHT));
            writeln!(output, "{}", search.distance_to(|at| at == to).map_or(-1, |n| n as i64))?;
        }
        Ok(())
    })
}
