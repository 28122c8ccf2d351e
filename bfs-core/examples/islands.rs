//! Baekjoon 4963: the number of islands, joined eight ways. Other steps; a size that ends the input.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: cases until `0 0`: `w h`, then h rows (1 land, 0 sea).", |input, output| {
        while input.has_case_before("0 0")? {
            let size = input.size_width_first()?;
            let land = input.digits(size)?.mask(|&cell| cell == 1);
            write_line(output, Regions::with_steps(&land, KING).count())?;
        }
        Ok(())
    })
}
