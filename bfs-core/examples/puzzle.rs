//! Baekjoon 1525: the fewest slides that solve the 8-puzzle. States that have no number.

use bfs_core::{bfs, or_minus_one, run, AnyState, Grid, Size, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: three rows of three numbers, with 0 for the gap.", |input, output| {
        let size = Size::new(3, 3);
        let start = input.digits(size)?;
        let solved = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 0]]);
        let mut search = bfs(AnyState::new(), [start], |board, next| {
            let Some(gap) = board.find(|&tile| tile == 0) else { return };
            for beside in size.moves(gap, ORTHOGONAL) {
                let mut slid = board.clone();
                (slid[gap], slid[beside]) = (board[beside], 0);
                next.push(slid);
            }
        });
        Ok(writeln!(output, "{}", or_minus_one(search.distance_to(|board| board == solved)))?)
    })
}
