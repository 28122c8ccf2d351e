//! Baekjoon 1753: the cost from one town to each of the others. Dijkstra on lists of edges.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `V E`, the start, then E roads `from to cost`, counted from 1.", |input, output| {
        let (towns, roads, start): (usize, usize, usize) = input.read()?;
        let mut leaving = vec![Vec::new(); towns + 1];
        for _ in 0..roads {
            let (from, to, cost): (usize, usize, u32) = input.read()?;
            leaving[from].push((to, cost));
        }
        let search = dijkstra(towns + 1, [start], |town, next| {
            next.extend(leaving[town].iter().copied());
        });
        let costs = search.distances();
        for town in 1..=towns {
            match costs.get(town) {
                Some(cost) => write_line(output, cost)?,
                None => write_line(output, "INF")?,
            }
        }
        Ok(())
    })
}
