//! Baekjoon 16236: how long a growing shark finds meals. Many searches on a map that changes.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N cells (0 water, 1-6 fish, 9 shark).", |input, output| {
        let size = input.square()?;
        let mut sea = input.digits(size)?.map(|&cell| usize::from(cell));
        let mut shark = sea.position_of(9)?;
        let mut length = 2;
        let mut meals = 0;
        let mut time = 0;
        loop {
            sea[shark] = 0;
            let distances = Wave::new(&sea.mask(|&cell| cell <= length), [shark]).distances();
            let prey = distances.iter().filter(|&(at, _)| (1..length).contains(&sea[at]));
            // Of the nearest fish, this takes the first in reading order.
            let Some((fish, steps)) = prey.min_by_key(|&(_, steps)| steps) else { break };
            shark = fish;
            time += steps;
            meals += 1;
            if meals == length {
                length += 1;
                meals = 0;
            }
        }
        write_line(output, time)
    })
}
