//! Baekjoon 2638: the hours until the outside air has melted all the cheese. Sets of cells as values.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N M`, then N rows of M cells (0 air, 1 cheese).", |input, output| {
        let size = input.size()?;
        let mut cheese = input.digits(size)?.mask(|&cell| cell == 1);
        let mut hours = 0;
        while !cheese.is_empty() {
            let outside = Wave::new(&!&cheese, size.border()).reached();
            // The cells that touch the outside air on one side or more, and on two or more.
            let mut once = BitGrid::new(size);
            let mut twice = BitGrid::new(size);
            for direction in Direction::ALL {
                let touched = outside.shifted(direction);
                twice |= &once & &touched;
                once |= touched;
            }
            if (&cheese & &twice).is_empty() {
                return Err(input.error("air all round", "cheese that never melts"));
            }
            cheese -= twice;
            hours += 1;
        }
        write_line(output, hours)
    })
}
