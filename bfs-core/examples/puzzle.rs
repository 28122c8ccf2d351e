//! Baekjoon 1525: the fewest slides that solve the 8-puzzle. States that have no number.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: three rows of three numbers, with 0 for the gap.", |input, output| {
        let size = Size::new(3, 3);
        let start = input.digits(size)?;
        let solved = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 0]]);
        let search = bfs(AnyState::new(), [start], |board, next| {
            let Some(gap) = board.find(|&tile| tile == 0) else { return };
            for beside in size.neighbors(gap) {
                let mut slid = board.clone();
                slid.swap(gap, beside);
                next.push(slid);
            }
        });
        write_line(output, or_minus_one(search.distance_to(|board| board == solved)))
    })
}
