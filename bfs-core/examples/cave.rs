//! Baekjoon 4485: the cheapest way from corner to corner, where each cell has a cost. Dijkstra.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: cases until `0`: `N`, then N rows of N costs from 0 to 9.", |input, output| {
        let mut case = 0;
        while input.has_case_before("0")? {
            case += 1;
            let size = input.square()?;
            let costs = input.digits(size)?;
            let (start, goal) = (Pos::new(0, 0), size.last_cell());
            let search = dijkstra(size, [start], |at, next| {
                for (to, &cost) in costs.moves(at, ORTHOGONAL) {
                    next.push(to, cost);
                }
            });
            let cost = search.distance_to(|at| at == goal).expect("there are no walls");
            writeln!(output, "Problem {case}: {}", u64::from(costs[start]) + cost)?;
        }
        Ok(())
    })
}
