//! Baekjoon 5427, "Fire": leave each building before the fire catches you.
//!
//! A border cell is a way out exactly if it is strictly nearer to you than to any fire. A
//! search from both sides, in which the fire wins ties, finds the nearest such cell. The input can
//! be 100 MB, so each building goes straight from the stream to bits and is solved before the
//! next is read. Mind the size line: the width comes first.

use bfs_core::{escape, BitGrid, Error, Input, Legend, Marks, Pos};
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str =
    "Baekjoon 5427: the fewest steps out of each burning building, or IMPOSSIBLE.

Input: the number of cases, then for each `w h` (width first) and h rows of w cells:
  # wall   . floor   @ the person (exactly one)   * fire
A single case needs no count.";

const LEGEND: Legend<1, 1> = Legend::new(".", "#")
    .unique(["@"])
    .marks(["*"])
    .hint("JFjf", "that belongs to problem 4179: try boj4179");

/// Reads one building: its open cells, the person and the fires.
pub fn parse(input: &mut Input) -> Result<(BitGrid, Pos, Marks), Error> {
    input.limit_sides(30_000);
    let size = input.size_width_first()?;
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
