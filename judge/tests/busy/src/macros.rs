macro_rules! corner {
    ($size:expr) => {
        bfs_core::Pos::new($size.rows - $crate::moves::ONE, $size.cols - 1)
    };
}

#[macro_export]
macro_rules! twice {
    ($n:expr) => {
        2 * $n
    };
}
