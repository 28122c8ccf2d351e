extern crate bfs_core as grid;
use bfs_core::{self, Pos};

mod far {
    use bfs_core;
    use grid::{self as also, Pos as Cell};

    pub const CELL: Cell = also::Pos::new(bfs_core::ORTHOGONAL.len(), ::grid::KING.len() / 4);
}

fn main() {
    println!("{}", Pos::new(0, 0).manhattan(far::CELL) + bfs_core::Pos::new(0, 0).row);
}
