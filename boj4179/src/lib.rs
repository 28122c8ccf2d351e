//! Baekjoon 4179, "Fire!": leave a maze before the fire catches you.
//!
//! You can stand on a cell only if you get there strictly before any fire. So search from you
//! and from all the fires at once, and give each cell to whoever comes first, or to the fire on a
//! tie. The fire never needs your cells: whatever it would reach through one, you reach sooner.
//! The answer is one step more than your first border cell.

use bfs_core::{escape, BitGrid, Error, Input, Legend, Marks, Pos};
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str = "Baekjoon 4179: the fewest steps out of a burning maze, or IMPOSSIBLE.

Input: `R C` (rows first), then R rows of C cells:
  # wall   . floor   J the person (exactly one)   F fire
A first line of one number is a count of such cases.";

const LEGEND: Legend<1, 1> = Legend::new(".", "#")
    .unique(["J j"])
    .marks(["F f"])
    .hint("@*", "that belongs to problem 5427: try boj5427");

/// Reads one maze: its open cells, the person and the fires.
pub fn parse(input: &mut Input) -> Result<(BitGrid, Pos, Marks), Error> {
    input.limit_sides(30_000);
    let size = input.size()?;
    let (open, [person], [fires]) = input.map(size, &LEGEND)?;
    Ok((open, person, fires))
}

/// Writes a line for each case.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    for _ in 0..input.case_count()? {
        let (open, person, fires) = parse(input)?;
        match escape(&open, person, &fires) {
            Some(steps) => writeln!(output, "{steps}")?,
            None => writeln!(output, "IMPOSSIBLE")?,
        }
    }
    Ok(())
}
