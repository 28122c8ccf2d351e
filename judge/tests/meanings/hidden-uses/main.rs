//! Each use of the library here has no call that names it, or is code that never runs.

#[allow(unused_imports)]
use bfs_core::{escape, BitGrid, Grid, Pos, Size};

struct Answer(Grid<usize>);

impl std::ops::Deref for Answer {
    type Target = Grid<usize>;
    fn deref(&self) -> &Grid<usize> {
        &self.0
    }
}

impl Drop for Answer {
    fn drop(&mut self) {
        println!("{}", self[self.size().last_cell()]);
    }
}

#[allow(dead_code)]
fn never_called(open: &BitGrid) -> usize {
    open.count_ones()
}

fn main() {
    let size = Size::new(1, 1);
    assert!(format!("{size:?}").contains("rows: 1"));
    let mut answer = Answer(Grid::new(size, 0));
    answer.0[Pos::new(0, 0)] += 6;
}
