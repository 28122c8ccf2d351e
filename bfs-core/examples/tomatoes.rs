//! Baekjoon 7576: the days until ripeness has spread to every tomato. Many sources.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `M N`, then N rows of M cells (1 ripe, 0 unripe, -1 empty).", |input, output| {
        let size = input.size_width_first()?;
        let (tomatoes, [], [ripe]) = input.map(size, &Legend::new("0", "-1").marks(["1"]))?;
        let ripened_by_day = Wave::new(&tomatoes, &ripe).level_sizes();
        if ripened_by_day.iter().sum::<usize>() < tomatoes.count_ones() {
            return write_line(output, "-1");
        }
        // The first level is day 0.
        write_line(output, ripened_by_day.len().saturating_sub(1))
    })
}
