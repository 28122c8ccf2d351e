//! Baekjoon 9328: collect documents behind locked doors. Search again after each new key.

use bfs_core::*;
use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    run("Input: a count; each case is `h w`, rows (. * $ A-Z a-z), keys or 0.", |input, output| {
        for _ in 0..input.case_count()? {
            let size = input.size()?;
            let map = input.letters(size)?;
            let mut keys: HashSet<u8> = input.read::<String>()?.bytes().collect();
            let reached = loop {
                let open = map.mask(|&cell| match cell {
                    b'A'..=b'Z' => keys.contains(&cell.to_ascii_lowercase()),
                    _ => cell != b'*',
                });
                let reached = Wave::new(&open, size.border()).reached();
                let keys_before = keys.len();
                keys.extend(reached.iter().map(|at| map[at]).filter(u8::is_ascii_lowercase));
                if keys.len() == keys_before {
                    break reached;
                }
            };
            write_line(output, reached.iter().filter(|&at| map[at] == b'$').count())?;
        }
        Ok(())
    })
}
