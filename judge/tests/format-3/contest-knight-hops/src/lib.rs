//! contest-knight-hops: put the idea behind your solution here.

use bfs_core::{or_minus_one, BitGrid, Error, Input, Pos, Wave, KNIGHT};
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str = "Knight Hops\nhttps://example.org/problems/hops";

/// Writes the answer.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let board = input.square()?;
    let knight = Wave::new(&BitGrid::full(board), [Pos::new(0, 0)]).steps(KNIGHT);
    Ok(writeln!(output, "{}", or_minus_one(knight.distance_to([board.last_cell()])))?)
}
