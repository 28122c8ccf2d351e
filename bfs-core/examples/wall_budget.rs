//! Baekjoon 14442: from corner to corner, breaking at most K walls. Extra state.

use bfs_core::{run, Bfs, Grid, Legend, Pos, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `N M K`, then N rows of M cells (0 floor, 1 wall).", |input, output| {
        let size = input.size()?;
        let budget = input.number("a number of walls", 0..=10)?;
        let (open, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let is_wall = &Grid::from_fn(size, |at| !open.contains(at));
        // A state is a cell, and the number of walls broken on the way to it.
        let moves = move |(at, broken): (Pos, usize)| {
            let enter = move |to: Pos| (to, broken + usize::from(is_wall[to]));
            size.moves(at, ORTHOGONAL).map(enter).filter(move |&(_, broken)| broken <= budget)
        };
        let mut search = Bfs::new((size, budget + 1), [(Pos::new(0, 0), 0)], moves);
        let goal = size.last_cell();
        let steps = search.distance_to(|(at, _)| at == goal);
        Ok(writeln!(output, "{}", steps.map_or(-1, |steps| steps as i64 + 1))?)
    })
}
