//! The fewest slides that solve the 15-puzzle. A*, since there are far too many boards to try all.

use bfs_core::*;

const SIZE: Size = Size::new(4, 4);

/// A slide moves one tile by one cell, so it lowers this sum by 1 at most.
fn steps_to_homes(board: Grid<u8>) -> usize {
    let home = |tile: usize| Pos::new((tile - 1) / 4, (tile - 1) % 4);
    let tiles = board.iter().filter(|&(_, &tile)| tile != 0);
    tiles.map(|(at, &tile)| at.manhattan(home(tile.into()))).sum()
}

fn main() -> std::process::ExitCode {
    run(
        "Input: four rows of four numbers, with 0 for the gap. It must be solvable.",
        |input, output| {
            let start = input.numbers::<u8>(SIZE)?;
            let search = dijkstra(AnyState::new(), [start], |board, next| {
                let Some(gap) = board.find(|&tile| tile == 0) else { return };
                for beside in SIZE.neighbors(gap) {
                    let mut slid = board.clone();
                    slid.swap(gap, beside);
                    next.push(slid, 1);
                }
            });
            let slides =
                search.guided_by(steps_to_homes).distance_to(|board| steps_to_homes(board) == 0);
            write_line(output, or_minus_one(slides))
        },
    )
}
