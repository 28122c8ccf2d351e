//! Why a solver stopped.

use std::{fmt, io};

/// Refused input, or a failed read or write. It displays as one line.
#[derive(Debug)]
pub struct Error(io::Error);

impl Error {
    /// An error about the input. Lines and columns count from 1.
    pub(crate) fn at(line: usize, column: Option<usize>, expected: &str, found: &str) -> Error {
        let column = column.map_or(String::new(), |column| format!(", column {column}"));
        let message = format!("line {line}{column}: expected {expected}, found {found}");
        Error(io::Error::new(io::ErrorKind::InvalidData, message))
    }

    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error(error)
    }
}

// bundle: optional
impl From<Error> for io::Error {
    fn from(error: Error) -> io::Error {
        error.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl std::error::Error for Error {}
