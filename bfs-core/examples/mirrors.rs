//! Baekjoon 6087: the fewest quarter turns on a way between two cells. A direction in the state.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `W H` (width first), then H rows (. floor, * wall, two C).", |input, output| {
        let size = input.size_width_first()?;
        let map = input.letters(size)?;
        let start = map.position_of(b'C')?;
        let open = map.mask(|&cell| cell != b'*');
        let beams = Direction::ALL.map(|heading| (start, heading));
        let search = dijkstra((size, Direction::ALL), beams, |(at, heading), next| {
            if open.contains(at + heading) {
                next.push((at + heading, heading), 0);
            }
            next.push((at, heading.turn_left()), 1);
            next.push((at, heading.turn_right()), 1);
        });
        let turns = search.distance_to(|(at, _)| at != start && map[at] == b'C');
        write_line(output, or_minus_one(turns))
    })
}
