//! Baekjoon 1261: the fewest walls to break between two corners. 0-1 BFS.

use bfs_core::{run, Legend, Pos, ZeroOneBfs, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `M N` (width first), then N rows of M cells (0 room, 1 wall).", |input, output| {
        let size = input.size_width_first()?;
        let (rooms, [], []) = &input.map(size, &Legend::new("0", "1"))?;
        let with_cost = move |to| (to, usize::from(!rooms.contains(to)));
        let moves = move |at| size.moves(at, ORTHOGONAL).map(with_cost);
        let goal = size.last_cell();
        let walls = ZeroOneBfs::new(size, [Pos::new(0, 0)], moves).distance_to(|at| at == goal);
        Ok(writeln!(output, "{}", walls.expect("any wall can be broken"))?)
    })
}
