//! Baekjoon 4179: leave a maze ahead of the fire. The textbook way, with two plain searches.

use bfs_core::*;

const LEGEND: Legend<1, 1> = Legend::new(".", "#").unique(["J"]).marks(["F"]);

fn main() -> std::process::ExitCode {
    run("Input: `R C`, then R rows (. floor, # wall, J you, F fire).", |input, output| {
        let size = input.size()?;
        let (open, [person], [fires]) = input.map(size, &LEGEND)?;
        let burns = bfs(size, &fires, |at, next| next.extend(open.neighbors(at))).distances();
        let search = bfs(size, [person], |at, next| {
            for to in open.neighbors(at) {
                if burns.get(to).map_or(true, |time| next.distance() + 1 < time) {
                    next.push(to);
                }
            }
        });
        match search.distance_to(|at| size.neighbors(at).count() < 4) {
            Some(steps) => write_line(output, steps + 1),
            None => write_line(output, "IMPOSSIBLE"),
        }
    })
}
