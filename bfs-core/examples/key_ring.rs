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
            let mut search = bfs((size, 1 << 6), [(start, 0)], |(at, keys), next| {
                for to in size.moves(at, ORTHOGONAL) {
                    match map[to] {
                        b'#' => {}
                        door @ b'A'..=b'F' if keys & 1 << (door - b'A') == 0 => {}
                        key @ b'a'..=b'f' => next.push((to, keys | 1 << (key - b'a'))),
                        _ => next.push((to, keys)),
                    }
                }
            });
            Ok(writeln!(output, "{}", or_minus_one(search.distance_to(|(at, _)| map[at] == b'1')))?)
        },
    )
}
