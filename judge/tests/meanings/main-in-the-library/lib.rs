extern crate alloc;
pub use bfs_core::{self, KING};

mod inner {
    pub fn two() -> usize {
        alloc::vec![crate::bfs_core::KNIGHT; 2].len()
    }
}

pub fn main() {
    println!("{}", KING.len() - inner::two());
}
