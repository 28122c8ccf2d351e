use bfs_core::{Size, Space};

pub struct Board(pub Size);

impl Space for Board {
    type State = bfs_core::Pos;
    fn count(&self) -> usize {
        self.0.rows * self.0.cols
    }
    fn index(&self, at: Self::State) -> usize {
        at.col * self.0.rows + at.row * super::ONE
    }
}
