pub mod space;

pub const ONE: usize = 1;
