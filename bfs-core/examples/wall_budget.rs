//! Baekjoon 14442: from corner to corner, breaking at most K walls. Extra state.

use bfs_core::{run, Bfs, Legend, Pos, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `N M K`, then N rows of M cells (0 floor, 1 wall).", |input, output| {
        let size = input.size()?;
        let budget = input.number("a number of walls", 0..=10)?;
        let (open, [], []) = &input.map(size, &Legend::new("0", "1"))?;
        // A state is a cell, and the number of walls broken on the way to it.
        let mut search = Bfs::new((size, budget + 1), [(Pos::new(0, 0), 0)], |(at, broken)| {
            let enter = move |to: Pos| (to, broken + usize::from(!open.contains(to)));
            size.moves(at, ORTHOGONAL).map(enter).filter(|&(_, broken)| broken <= budget)
        });
        let goal = size.last_cell();
        let steps = search.distance_to(|(at, _)| at == goal);
        Ok(writeln!(output, "{}", steps.map_or(-1, |steps| steps as i64 + 1))?)
    })
}
