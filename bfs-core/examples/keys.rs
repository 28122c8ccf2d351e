//! Baekjoon 9328: collect documents behind locked doors. A word; adding states during a search.

use bfs_core::{bfs, run, Pos};
use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    run("Input: a count; each case is `h w`, rows (. * $ A-Z a-z), keys or 0.", |input, output| {
        for _ in 0..input.case_count()? {
            let size = input.size()?;
            let map = input.letters(size)?;
            let mut keys: HashSet<u8> = input.word("the keys, or 0")?.bytes().collect();
            let open = map.mask(|&cell| cell != b'*');
            // The search stops at every door. The loop leads it on once the key is held.
            let entrances = size.border().filter(|&at| open.contains(at));
            let mut search = bfs(size, entrances, |at, next| {
                if !map[at].is_ascii_uppercase() {
                    next.extend(open.neighbors(at));
                }
            });
            while let Some((at, _)) = search.next() {
                let unlocked: Vec<Pos> = match map[at] {
                    door @ b'A'..=b'Z' if keys.contains(&door.to_ascii_lowercase()) => vec![at],
                    key @ b'a'..=b'z' if keys.insert(key) => {
                        let doors = map.mask(|&cell| cell == key.to_ascii_uppercase());
                        doors.iter().filter(|&door| search.has_visited(door)).collect()
                    }
                    _ => continue,
                };
                for behind in unlocked.into_iter().flat_map(|door| open.neighbors(door)) {
                    search.add_state(behind);
                }
            }
            let documents = search.reached() & map.mask(|&cell| cell == b'$');
            writeln!(output, "{}", documents.count_ones())?;
        }
        Ok(())
    })
}
