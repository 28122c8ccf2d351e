//! Baekjoon 6593: the way out of a building with several floors. Three dimensions; an end marker.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: until `0 0 0`, `L R C` and L floors of R rows (. # S E).", |input, output| {
        while input.has_case_before("0 0 0")? {
            let building = Volume { layers: input.read()?, size: input.size()? };
            let rooms = input.layers(building, Input::letters)?;
            let start = rooms.position_of(b'S')?;
            let search = bfs(building, [start], |cell, next| {
                next.extend(building.neighbors(cell).filter(|&beside| rooms[beside] != b'#'));
            });
            match search.distance_to(|cell| rooms[cell] == b'E') {
                Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s).")?,
                None => writeln!(output, "Trapped!")?,
            }
        }
        Ok(())
    })
}
