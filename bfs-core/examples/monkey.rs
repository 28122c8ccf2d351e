//! Baekjoon 1600: from corner to corner, with at most K jumps of a knight. Two kinds of move.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `K`, `W H` (width first), then H rows (0 floor, 1 wall).", |input, output| {
        let jumps = input.read()?;
        let size = input.size_width_first()?;
        let (floor, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let monkey = Wave::new(&floor, [Pos::new(0, 0)]).budget(jumps, &floor, KNIGHT);
        write_line(output, or_minus_one(monkey.distance_to([size.last_cell()])))
    })
}
