//! Baekjoon 2206: from corner to corner, breaking at most one wall. Extra state, the textbook way.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N M`, then N rows of M cells (0 floor, 1 wall).", |input, output| {
        let size = input.size()?;
        let map = input.digits(size)?;
        // A state is a cell and the number of walls broken, of which there are two: 0 and 1.
        let search = bfs((size, 2), [(Pos::new(0, 0), 0)], |(at, broken), next| {
            for (to, &cell) in map.moves(at, ORTHOGONAL) {
                if cell == 0 {
                    next.push((to, broken));
                } else if broken == 0 {
                    next.push((to, 1));
                }
            }
        });
        let steps = search.distance_to(|(at, _)| at == size.last_cell());
        write_line(output, or_minus_one(steps.map(|steps| steps + 1)))
    })
}
