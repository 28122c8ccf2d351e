//! Baekjoon 2146: the shortest bridge between two islands, or -1. Labelled regions.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N cells (0 sea, 1 land).", |input, output| {
        let size = input.square()?;
        let land = input.digits(size)?.mask(|&cell| cell == 1);
        let islands = Regions::new(&land);
        // All islands grow at once. A cell keeps its nearest island, and its distance from it.
        let mut nearest = Grid::from_fn(size, |at| islands.label(at).map(|label| label as u32));
        let mut steps = Grid::new(size, 0_u16);
        let mut shortest = u16::MAX;
        for (at, _) in bfs(size, &land, |at, next| next.extend(size.neighbors(at))) {
            for beside in size.neighbors(at) {
                if nearest[beside].is_none() {
                    nearest[beside] = nearest[at];
                    steps[beside] = steps[at] + 1;
                } else if nearest[beside] != nearest[at] {
                    shortest = shortest.min(steps[at] + steps[beside]);
                }
            }
        }
        write_line(output, or_minus_one((islands.count() > 1).then_some(shortest)))
    })
}
