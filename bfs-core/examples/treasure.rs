//! An interactive problem: find a hidden cell, when the judge tells its distance from any cell.
//!
//! Only the cells at that distance can hold the treasure, so each reply leaves fewer candidates.

use bfs_core::*;

const HELP: &str = "Input: `N M`, then N rows (. floor, # wall). All the floor is connected.
Each question `ROW COLUMN` gets the distance to the treasure, until that is 0.";

fn main() -> std::process::ExitCode {
    run(HELP, |input, output| {
        let size = input.size()?;
        let open = input.letters(size)?.mask(|&cell| cell == b'.');
        let mut candidates: Vec<Pos> = open.iter().collect();
        while let Some(guess) = candidates.pop() {
            write_words(output, [guess.row, guess.col])?;
            // Without this, the judge never sees the question.
            output.flush()?;
            let reply: usize = input.read()?;
            let distances = Wave::new(&open, [guess]).distances();
            candidates.retain(|&cell| distances.get(cell) == Some(reply));
        }
        Ok(())
    })
}
