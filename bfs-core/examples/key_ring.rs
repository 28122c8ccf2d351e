//! Baekjoon 1194: leave a maze whose doors need keys. A bit mask in the state; moves with branches.

use bfs_core::{bfs, or_minus_one, run, ORTHOGONAL};

fn main() -> std::process::ExitCode {
    run(
        "Input: `N M`, then N rows (. #, keys a-f, doors A-F, start 0, exits 1).",
        |input, output| {
            let size = input.size()?;
            let map = input.letters(size)?;
            let start =
                map.find(|&cell| cell == b'0').ok_or_else(|| input.error("a start", "none"))?;
            // Bit 0 of `keys` is the key `a`, bit 1 is `b`, and so on.
            let mut search = bfs((1 << 6, size), [(0, start)], |(keys, at), next| {
                for (to, &cell) in map.moves(at, ORTHOGONAL) {
                    match cell {
                        b'.' | b'0' | b'1' => next.push((keys, to)),
                        b'A'..=b'F' if keys & 1 << (cell - b'A') != 0 => next.push((keys, to)),
                        b'a'..=b'f' => next.push((keys | 1 << (cell - b'a'), to)),
                        _ => {}
                    }
                }
            });
            Ok(writeln!(output, "{}", or_minus_one(search.distance_to(|(_, at)| map[at] == b'1')))?)
        },
    )
}
