use bfs_core as grid;

pub const ORIGIN: grid::Pos = grid::Pos::new(0, 0);
