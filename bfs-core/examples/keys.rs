//! Baekjoon 9328: collect documents behind locked doors. A word; adding states during a search.

use bfs_core::{run, Bfs, Pos};
use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    run("Input: a count; each case is `h w`, rows (. * $ A-Z a-z), keys or 0.", |input, output| {
        for _ in 0..input.case_count()? {
            let size = input.size()?;
            let map = &input.letters(size)?;
            let mut keys: HashSet<u8> = input.word("the keys, or 0")?.bytes().collect();
            let open = map.mask(|&cell| cell != b'*');
            // The search stops at every door. The loop leads it on once the key is held.
            let moves = |at| open.neighbors(at).filter(move |_| !map[at].is_ascii_uppercase());
            let mut search = Bfs::new(size, size.border().filter(|&at| open.contains(at)), moves);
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
            let documents =
                map.iter().filter(|&(at, &cell)| cell == b'$' && search.has_visited(at));
            writeln!(output, "{}", documents.count())?;
        }
        Ok(())
    })
}
