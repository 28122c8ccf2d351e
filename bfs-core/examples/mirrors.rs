//! Baekjoon 6087: the fewest quarter turns on a way between two cells. A direction in the state.

use bfs_core::{dijkstra, or_minus_one, run, Direction};

fn main() -> std::process::ExitCode {
    run("Input: `W H` (width first), then H rows (. floor, * wall, two C).", |input, output| {
        let size = input.size_width_first()?;
        let map = input.letters(size)?;
        let start = map.find(|&cell| cell == b'C').ok_or_else(|| input.error("a C", "none"))?;
        let open = map.mask(|&cell| cell != b'*');
        let beams = Direction::ALL.map(|heading| (start, heading));
        let mut search = dijkstra((size, Direction::ALL), beams, |(at, heading), next| {
            if open.contains(at + heading) {
                next.push((at + heading, heading), 0);
            }
            next.push((at, heading.turn_left()), 1);
            next.push((at, heading.turn_right()), 1);
        });
        let turns = search.distance_to(|(at, _)| at != start && map[at] == b'C');
        Ok(writeln!(output, "{}", or_minus_one(turns))?)
    })
}
