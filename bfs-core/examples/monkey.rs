//! Baekjoon 1600: from corner to corner, with at most K jumps of a knight. Two kinds of move.

use bfs_core::{or_minus_one, run, Flood, Legend, Moves, Pos, KNIGHT, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `K`, `W H` (width first), then H rows (0 floor, 1 wall).", |input, output| {
        let jumps = input.value("a number of jumps")?;
        let size = input.size_width_first()?;
        let (floor, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let walk = Moves::new(&floor, ORTHOGONAL);
        let jump = Moves::new(&floor, KNIGHT);
        let search = Flood::with_budget([Pos::new(0, 0)], walk, jump, jumps);
        Ok(writeln!(output, "{}", or_minus_one(search.distance_to([size.last_cell()])))?)
    })
}
