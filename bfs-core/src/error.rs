//! Why a solver stopped.

use std::{fmt, io};

/// Refused input, or a failed read or write. It displays as one line.
#[derive(Debug)]
pub struct Error(pub(super) io::Error);

/// An error about the input. `column` is empty, or reads `, column 3`.
pub fn refusal(line: usize, column: &str, expected: &str, found: &str) -> Error {
    let message = format!("line {line}{column}: expected {expected}, found {found}");
    Error(io::Error::new(io::ErrorKind::InvalidData, message))
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}
