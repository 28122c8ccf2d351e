//! Why a state is not in its space.

use crate::grid::geometry::{Pos, Size};

pub struct Outside {
    /// The place of the value in the state's tuple, counted from 1, or 0 if the state is no tuple.
    pub part: usize,
    pub value: Value,
}

/// Each has a value, and the limit that it breaks.
pub enum Value {
    Number(usize, usize),
    Cell(Pos, Size),
}

impl Outside {
    #[inline]
    pub fn unless(is_inside: bool, value: Value) -> Result<(), Outside> {
        if is_inside {
            return Ok(());
        }
        Err(Outside { part: 0, value })
    }

    /// Out of line, so that hot loops do not prepare the message.
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn panic(self) -> ! {
        let reason = match self.value {
            Value::Number(number, count) => format!("{} is not below {count}", number as isize),
            Value::Cell(at, size) => size.why_outside(at),
        };
        match self.part {
            0 => panic!("the state is out of range: {reason}"),
            part => panic!("part {part} of the state is out of range: {reason}"),
        }
    }
}

/// The number of a state, or else a panic at the user's line.
#[inline(always)]
#[track_caller]
pub fn or_panic(number: Result<usize, Outside>) -> usize {
    match number {
        Ok(number) => number,
        Err(outside) => outside.panic(),
    }
}

/// The number of the value at the place `part` of a tuple.
#[inline(always)]
pub fn in_part(part: usize, number: Result<usize, Outside>) -> Result<usize, Outside> {
    number.map_err(|outside| Outside { part, ..outside })
}
