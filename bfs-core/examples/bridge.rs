//! Baekjoon 2146: the shortest bridge between two islands, or -1. Labelled regions.

use bfs_core::{run, Bfs, Grid, Regions, Size, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N cells (0 sea, 1 land).", |input, output| {
        let side = input.number("a side", 1..=30_000)?;
        let size = Size::new(side, side);
        let land = input.digits(size)?.mask(|&cell| cell == 1);
        let islands = Regions::new(&land);
        // All islands grow at once. A cell keeps its nearest island, and its distance from it.
        let mut nearest =
            Grid::from_fn(size, |at| islands.label(at).map(|label| (label as u32, 0)));
        let mut shortest = u32::MAX;
        for (at, _) in Bfs::new(size, land.iter(), |at| size.moves(at, ORTHOGONAL)) {
            let (island, steps) = nearest[at].expect("a cell is claimed before it is visited");
            for beside in size.moves(at, ORTHOGONAL) {
                let (other, other_steps) = *nearest[beside].get_or_insert((island, steps + 1));
                if other != island {
                    shortest = shortest.min(steps + other_steps);
                }
            }
        }
        Ok(writeln!(output, "{}", if islands.count() < 2 { -1 } else { i64::from(shortest) })?)
    })
}
