//! Baekjoon 1261: the fewest walls to break between two corners. Moves that are free.

use bfs_core::{or_minus_one, run, Flood, Legend, Moves, Pos, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `M N` (width first), then N rows of M cells (0 room, 1 wall).", |input, output| {
        let size = input.size_width_first()?;
        let (rooms, [], []) = input.map(size, &Legend::new("0", "1"))?;
        let walk = Moves::new(&rooms, ORTHOGONAL);
        let dig = Moves::new(&!rooms, ORTHOGONAL);
        let search = Flood::with_free_moves([Pos::new(0, 0)], walk, dig);
        Ok(writeln!(output, "{}", or_minus_one(search.distance_to([size.last_cell()])))?)
    })
}
