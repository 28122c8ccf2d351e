use std::io::{Result, Write};

macro_rules! println {
    ($($ignored:tt)*) => {};
}

mod macros {
    #[macro_export]
    macro_rules! corners {
        () => {
            bfs_core::ORTHOGONAL.len() + $crate::NONE
        };
    }
}

pub const NONE: usize = 0;

pub struct Counter;

impl Counter {
    pub(crate) fn count(&self) -> usize {
        NONE
    }
}

fn drop(_: usize) {}

pub fn flush(output: &mut dyn Write) -> Result<()> {
    println!("trace");
    drop(Counter.count());
    output.flush()
}
