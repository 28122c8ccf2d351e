//! Baekjoon 6593: the way out of a building with several floors. Three dimensions; an end marker.

use bfs_core::{run, Bfs, Size, Volume};

fn main() -> std::process::ExitCode {
    run(
        "Input: cases until `0 0 0`: `L R C`, then L floors of R rows (. # S E).",
        |input, output| loop {
            let mut side = || input.number("a side", 0..=30_000);
            let building = Volume { layers: side()?, size: Size::new(side()?, side()?) };
            if building.layers == 0 {
                return Ok(());
            }
            let floors = (0..building.layers).map(|_| input.letters(building.size));
            let floors = floors.collect::<Result<Vec<_>, _>>()?;
            let starts = (0..).zip(&floors).filter_map(|(layer, floor)| {
                floor.find(|&cell| cell == b'S').map(|at| (layer, at))
            });
            let moves =
                |cell| building.neighbors(cell).filter(|&(layer, at)| floors[layer][at] != b'#');
            match Bfs::new(building, starts, moves)
                .distance_to(|(layer, at)| floors[layer][at] == b'E')
            {
                Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s).")?,
                None => writeln!(output, "Trapped!")?,
            }
        },
    )
}
