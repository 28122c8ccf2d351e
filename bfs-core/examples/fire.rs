//! Baekjoon 4179: leave a maze ahead of the fire. The textbook way, with two plain searches.

use bfs_core::{run, Bfs, Legend, ORTHOGONAL};

const LEGEND: Legend<1, 1> = Legend::new(".", "#").unique(["J"]).marks(["F"]);

fn main() -> std::process::ExitCode {
    run(
        "Input: `R C`, then R rows of C cells (. floor, # wall, J you, F fire).",
        |input, output| {
            let size = input.size()?;
            let (open, [person], [fires]) = input.map(size, &LEGEND)?;
            let burns = &Bfs::new(size, fires.iter(), |at| open.neighbors(at)).distances();
            let mut search = Bfs::timed(size, [person], |at, time| {
                open.neighbors(at)
                    .filter(move |&to| burns.get(to).map_or(true, |when| time + 1 < when))
            });
            let is_on_border = |at| size.moves(at, ORTHOGONAL).count() < 4;
            match search.distance_to(is_on_border) {
                Some(steps) => Ok(writeln!(output, "{}", steps + 1)?),
                None => Ok(writeln!(output, "IMPOSSIBLE")?),
            }
        },
    )
}
