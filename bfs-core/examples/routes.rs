//! Count the shortest routes through a maze, and draw every cell that lies on one. `paths`.

use bfs_core::*;

const MODULUS: u64 = 1_000_000_007;

fn main() -> std::process::ExitCode {
    run("Input: `N M`, then N rows (. floor, # wall, S start, E end).", |input, output| {
        let size = input.size()?;
        let mut map = input.letters(size)?;
        let start = map.position_of(b'S')?;
        let end = map.position_of(b'E')?;
        let open = map.mask(|&cell| cell != b'#');
        let paths = bfs(size, [start], |at, next| next.extend(open.neighbors(at))).paths();

        // The routes to a cell are those to the cells before it.
        let mut routes = Grid::from_fn(size, |at| u64::from(at == start));
        for (at, _) in paths.iter() {
            routes[at] += paths.before(at).map(|earlier| routes[earlier]).sum::<u64>() % MODULUS;
        }
        write_line(output, routes[end])?;

        // Walk back from the end, along all the routes at once.
        for (at, _) in bfs(size, [end], |at, next| next.extend(paths.before(at))) {
            if map[at] == b'.' {
                map[at] = b'O';
            }
        }
        map.write_letters(output)
    })
}
