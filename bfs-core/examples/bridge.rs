//! Baekjoon 2146: the shortest bridge between two islands, or -1. Labelled regions.

use bfs_core::{bfs, or_minus_one, run, Grid, Regions, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N cells (0 sea, 1 land).", |input, output| {
        let size = input.square()?;
        let land = input.digits(size)?.mask(|&cell| cell == 1);
        let islands = Regions::new(&land);
        // All islands grow at once. A cell keeps its nearest island, and its distance from it.
        let mut nearest = Grid::from_fn(size, |at| islands.label(at).map(|label| label as u32));
        let (mut steps, mut shortest) = (Grid::new(size, 0_u16), u16::MAX);
        for (at, _) in bfs(size, land.iter(), |at, next| next.extend(size.moves(at, ORTHOGONAL))) {
            for beside in size.moves(at, ORTHOGONAL) {
                if nearest[beside].is_none() {
                    (nearest[beside], steps[beside]) = (nearest[at], steps[at] + 1);
                } else if nearest[beside] != nearest[at] {
                    shortest = shortest.min(steps[at] + steps[beside]);
                }
            }
        }
        Ok(writeln!(output, "{}", or_minus_one((islands.count() > 1).then_some(shortest)))?)
    })
}
