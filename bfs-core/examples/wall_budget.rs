//! Baekjoon 14442: from corner to corner, breaking at most K walls. Moves with a budget.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N M K`, then N rows of M cells (0 floor, 1 wall).", |input, output| {
        let size = input.size()?;
        let budget = input.read()?;
        let (floor, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let search = Wave::new(&floor, [Pos::new(0, 0)]).budget(budget, &!&floor, ORTHOGONAL);
        let cells = search.distance_to([size.last_cell()]).map(|steps| steps + 1);
        write_line(output, or_minus_one(cells))
    })
}
