//! Baekjoon 2206: from corner to corner, breaking at most one wall. Extra state.

use bfs_core::{run, Bfs, Legend, Pos, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `N M`, then N rows of M cells (0 floor, 1 wall).", |input, output| {
        let size = input.size()?;
        let (open, [], []) = &input.map(size, &Legend::new("0", "1"))?;
        // A state is a cell and the number of walls broken, of which there are two: 0 and 1.
        let mut search = Bfs::new((size, 2), [(Pos::new(0, 0), 0)], |(at, broken)| {
            let enter = move |to: Pos| (to, broken + usize::from(!open.contains(to)));
            size.moves(at, ORTHOGONAL).map(enter).filter(|&(_, broken)| broken < 2)
        });
        let steps = search.distance_to(|(at, _)| at == size.last_cell());
        Ok(writeln!(output, "{}", steps.map_or(-1, |steps| steps as i64 + 1))?)
    })
}
