//! CSES Monsters: a safe way to the border. A path, as moves.

use bfs_core::*;

const LEGEND: Legend<1, 1> = Legend::new(".", "#").unique(["A"]).marks(["M"]);

fn main() -> std::process::ExitCode {
    run("Input: `n m`, then n rows (. floor, # wall, A you, M monster).", |input, output| {
        let size = input.size()?;
        let (open, [you], [monsters]) = input.map(size, &LEGEND)?;
        let Some(path) = Wave::new(&open, [you]).avoiding(&monsters).path_to(size.border()) else {
            return write_line(output, "NO");
        };
        let directions = path.windows(2).filter_map(|step| step[0].direction_to(step[1]));
        let moves: String = directions.map(Direction::letter).collect();
        write_line(output, format!("YES\n{}\n{moves}", moves.len()))
    })
}
