//! Baekjoon 16236: how long a growing shark finds meals. Many searches on a map that changes.

use bfs_core::{bfs, run, AnyState, Pos, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run(
        "Input: `N`, then N rows of N cells (0 water, fish 1 to 6, the shark 9).",
        |input, output| {
            let size = input.square()?;
            let mut sea = input.digits(size)?;
            let mut shark =
                sea.find(|&cell| cell == 9).ok_or_else(|| input.error("a shark", "none"))?;
            let (mut length, mut meals, mut time) = (2, 0, 0);
            loop {
                sea[shark] = 0;
                // Most searches end near their start. `AnyState` spares each a visited array.
                let mut search = bfs(AnyState::new(), [shark], |at, next| {
                    next.extend(
                        size.moves(at, ORTHOGONAL).filter(|&to| u32::from(sea[to]) <= length),
                    );
                });
                let is_meal = |&(at, _): &(Pos, usize)| (1..length).contains(&sea[at].into());
                let Some((first, steps)) = search.find(is_meal) else { break };
                let ties = search.take_while(|&(_, other)| other == steps).filter(is_meal);
                shark = ties.fold(first, |best, (at, _)| best.min(at));
                time += steps;
                meals += 1;
                if meals == length {
                    (length, meals) = (length + 1, 0);
                }
            }
            Ok(writeln!(output, "{time}")?)
        },
    )
}
