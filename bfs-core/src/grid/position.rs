//! A cell that the input must have.

use super::geometry::Pos;
use super::layers::Grid3;
use super::values::Grid;
use crate::error::Error;
use std::any::type_name;
use std::fmt::Debug;
use std::io::{self, ErrorKind};

impl<T: PartialEq + Debug> Grid<T> {
    /// The first cell, row by row, that holds `value`. If none does, the input is refused.
    pub fn position_of(&self, value: T) -> Result<Pos, Error> {
        self.find(|cell| *cell == value).ok_or_else(|| missing(&value))
    }
}

impl<T: PartialEq + Debug> Grid3<T> {
    /// The first cell that holds `value`. If none does, the input is refused.
    pub fn position_of(&self, value: T) -> Result<(usize, Pos), Error> {
        self.find(|cell| *cell == value).ok_or_else(|| missing(&value))
    }
}

fn missing<T: Debug>(value: &T) -> Error {
    let mut text = format!("{value:?}");
    if let ("u8", Ok(byte @ b' '..=b'~')) = (type_name::<T>(), text.parse()) {
        text = format!("{:?} ({byte})", byte as char);
    }
    let message = format!("expected a cell with {text} in the grid, found none");
    io::Error::new(ErrorKind::InvalidData, message).into()
}
