//! Baekjoon 16973, "Rectangle escape": slide a rectangle between walls.
//!
//! Shrink the rectangle to its top-left cell. First mark every cell at which the whole rectangle
//! fits, which takes a few shifted ANDs however large it is. What is left is a shortest path for
//! one point through the marked cells.

use bfs_core::{distance, BitGrid, Error, Input, Legend, Pos, Size};
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str =
    "Baekjoon 16973: the fewest moves that slide a rectangle to its finish, or -1.

Input: `N M` (rows first), then N rows of M cells (0 floor, 1 wall), then `H W Sr Sc Fr Fc`:
the rectangle's height and width, and the start and finish of its top-left cell, counted from 1.";

/// Reads the board, and gives its floor.
pub fn parse_board(input: &mut Input) -> Result<BitGrid, Error> {
    input.limit_sides(30_000);
    input.skip_titles()?;
    let size = input.size()?;
    let (floor, [], []) = input.map(size, &Legend::new("0", "1"))?;
    Ok(floor)
}

/// Reads the rectangle's height and width.
pub fn parse_shape(input: &mut Input, board: Size) -> Result<Size, Error> {
    let rows = input.number("the rectangle's height", 1..=board.rows)?;
    let cols = input.number("the rectangle's width", 1..=board.cols)?;
    Ok(Size::new(rows, cols))
}

/// Reads the start and the finish of a rectangle, given the cells at which it fits.
pub fn parse_ends(input: &mut Input, fits: &BitGrid, shape: Size) -> Result<(Pos, Pos), Error> {
    let board = fits.size();
    let sticks_out = |at: Pos| at.row + shape.rows > board.rows || at.col + shape.cols > board.cols;
    let start = parse_cell(input, board, "start")?;
    if sticks_out(start) {
        return Err(input.error("a start on the board", "a rectangle that sticks out"));
    } else if !fits.contains(start) {
        return Err(input.error("a start on floor", "a rectangle that covers a wall"));
    }
    let finish = parse_cell(input, board, "finish")?;
    if sticks_out(finish) {
        input.warn("the rectangle would stick out of the board at the finish");
    }
    Ok((start, finish))
}

fn parse_cell(input: &mut Input, board: Size, name: &str) -> Result<Pos, Error> {
    let what = |side: &str| format!("a {name} {side} (they count from 1)");
    let row = input.number(&what("row"), 1..=board.rows)?;
    let col = input.number(&what("column"), 1..=board.cols)?;
    Ok(Pos::new(row - 1, col - 1))
}

/// Writes the answer.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let floor = parse_board(input)?;
    let shape = parse_shape(input, floor.size())?;
    let fits = floor.placements(shape);
    let (start, finish) = parse_ends(input, &fits, shape)?;
    match distance(&fits, start, finish) {
        Some(moves) => writeln!(output, "{moves}")?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
}
