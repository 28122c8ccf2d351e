//! Baekjoon 1261: the fewest walls to break between two corners. Only some steps count.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `M N` (width first), then N rows of M cells (0 room, 1 wall).", |input, output| {
        let size = input.size_width_first()?;
        let (rooms, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let digger = Wave::new(&rooms, [Pos::new(0, 0)]).paid_steps(&!&rooms, ORTHOGONAL);
        write_line(output, or_minus_one(digger.distance_to([size.last_cell()])))
    })
}
