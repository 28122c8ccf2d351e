//! Baekjoon 1194: leave a maze whose doors need keys. A bit mask in the state; moves with branches.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N M`, N rows (. #, keys a-f, doors A-F, start 0, exits 1).", |input, output| {
        let size = input.size()?;
        let map = input.letters(size)?;
        let start = map.position_of(b'0')?;
        // Bit 0 of `keys` is the key `a`, bit 1 is `b`, and so on.
        let search = bfs((1 << 6, size), [(0, start)], |(keys, at), next| {
            for step in ORTHOGONAL {
                let to = at + step;
                let keys = match map.get(to) {
                    Some(b'.' | b'0' | b'1') => keys,
                    Some(door @ b'A'..=b'F') if keys & 1 << (door - b'A') != 0 => keys,
                    Some(key @ b'a'..=b'f') => keys | 1 << (key - b'a'),
                    _ => continue,
                };
                next.push((keys, to));
            }
        });
        write_line(output, or_minus_one(search.distance_to(|(_, at)| map[at] == b'1')))
    })
}
