//! Baekjoon 7576: the days until ripeness has spread to every tomato. Many sources.

use bfs_core::{run, Bfs, Legend};

fn main() -> std::process::ExitCode {
    run("Input: `M N`, then N rows of M cells (1 ripe, 0 unripe, -1 empty).", |input, output| {
        let size = input.size_width_first()?;
        let (tomatoes, [], [ripe]) = input.map(size, &Legend::new("0", "-1").marks(["1"]))?;
        let (mut unripe, mut days) = (tomatoes.iter().count(), 0);
        for (_, day) in Bfs::new(size, ripe.iter(), |at| tomatoes.neighbors(at)) {
            (unripe, days) = (unripe - 1, day as i64);
        }
        Ok(writeln!(output, "{}", if unripe == 0 { days } else { -1 })?)
    })
}
