//! Baekjoon 2468: the most dry regions at any water level. A grid of numbers.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N heights from 1 to 100.", |input, output| {
        let size = input.square()?;
        let heights = input.numbers::<u8>(size)?;
        let dry_regions = |level: u8| Regions::new(&heights.mask(|&height| height > level)).count();
        write_line(output, (0..100).map(dry_regions).fold(0, usize::max))
    })
}
