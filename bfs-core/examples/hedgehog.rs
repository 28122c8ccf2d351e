//! Baekjoon 3055: reach the den ahead of the water. A hazard, and a goal that it cannot enter.

use bfs_core::*;

const LEGEND: Legend<2, 1> = Legend::new(".", "X").unique(["S", "D"]).marks(["*"]);

fn main() -> std::process::ExitCode {
    run("Input: `R C`, then R rows (. floor, X rock, * water, S start, D den).", |input, output| {
        let size = input.size()?;
        let (mut open, [start, den], [water]) = input.map(size, &LEGEND)?;
        // The den is a wall to the water. So get to a cell beside it, and then step in.
        open.remove(den);
        match Wave::new(&open, [start]).avoiding(&water).distance_to(open.neighbors(den)) {
            Some(steps) => write_line(output, steps + 1),
            None => write_line(output, "KAKTUS"),
        }
    })
}
