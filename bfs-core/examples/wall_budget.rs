//! Baekjoon 14442: from corner to corner, breaking at most K walls. Moves with a budget.

use bfs_core::{or_minus_one, run, Flood, Legend, Moves, Pos, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `N M K`, then N rows of M cells (0 floor, 1 wall).", |input, output| {
        let size = input.size()?;
        let budget = input.value("a number of walls")?;
        let (floor, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let walk = Moves::new(&floor, ORTHOGONAL);
        let smash = Moves::new(&!floor, ORTHOGONAL);
        let search = Flood::with_budget([Pos::new(0, 0)], walk, smash, budget);
        let cells = search.distance_to([size.last_cell()]).map(|steps| steps + 1);
        Ok(writeln!(output, "{}", or_minus_one(cells))?)
    })
}
