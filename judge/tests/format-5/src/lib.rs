//! Code that the solutions share.

pub fn double(number: u32) -> u32 {
    2 * number
}
