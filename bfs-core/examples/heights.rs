//! Baekjoon 2468: the most dry regions at any water level. A grid of numbers.

use bfs_core::{run, Regions, Size};

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N heights from 1 to 100.", |input, output| {
        let side = input.number("a side", 1..=30_000)?;
        let heights = input.numbers::<u8>(Size::new(side, side))?;
        let dry_regions = |level: u8| Regions::new(&heights.mask(|&height| height > level)).count();
        Ok(writeln!(output, "{}", (0..100).map(dry_regions).fold(0, usize::max))?)
    })
}
