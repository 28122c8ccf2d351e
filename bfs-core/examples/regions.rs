//! Baekjoon 1012: the number of patches of cabbage. Cells given as a list.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: a count, then for each case `M N K` and K cabbages `x y`.", |input, output| {
        for _ in 0..input.case_count()? {
            let size = input.size_width_first()?;
            let mut cabbages = BitGrid::new(size);
            for _ in 0..input.number("a number of cabbages", 0..=size.rows * size.cols)? {
                let col = input.number("an x", 0..=size.cols - 1)?;
                cabbages.insert(Pos::new(input.number("a y", 0..=size.rows - 1)?, col));
            }
            write_line(output, Regions::new(&cabbages).count())?;
        }
        Ok(())
    })
}
