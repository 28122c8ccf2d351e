//! Baekjoon 3055: reach the den ahead of the water. A hazard, and a goal that it cannot enter.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `R C`, then R rows (. floor, X rock, * water, S start, D den).", |input, output| {
        let size = input.size()?;
        let map = input.letters(size)?;
        let start = map.position_of(b'S')?;
        let den = map.position_of(b'D')?;
        let water = Marks::from_iter(map.find_all(|&cell| cell == b'*'));
        // The den is a wall to the water. So get to a cell beside it, and then step in.
        let open = map.mask(|&cell| cell != b'X' && cell != b'D');
        match Wave::new(&open, [start]).avoiding(&water).distance_to(open.neighbors(den)) {
            Some(steps) => write_line(output, steps + 1),
            None => write_line(output, "KAKTUS"),
        }
    })
}
