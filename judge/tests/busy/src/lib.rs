//! A solution that uses much of the language.
#![forbid(unsafe_code)]

#[macro_use]
mod macros;
mod moves;
#[path = "elsewhere.rs"]
mod renamed;
#[cfg(test)]
mod tests {
    use itertools::Itertools;
}

use ::bfs_core::{bfs, Error, Input, Legend, Pos};
use std::io::Write;

pub const HELP: &str = "crate::a bfs_core::b
    mod c;";

/// The library has a private `Search` too.
pub struct Search(pub Vec<Pos>);

impl Iterator for Search {
    type Item = Pos;
    fn next(&mut self) -> Option<Pos> {
        self.0.pop()
    }
}

pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    #[cfg(all(test, unix))]
    itertools::assert_equal([1], [1]);
    let size = input.size()?;
    let (open, [], []) = input.map(size, &Legend::new("1", "0"))?;
    // This comment stays.
    let is_goal = |at| at == corner!(size);
    let path = bfs(moves::space::Board(size), [crate::renamed::ORIGIN], |at, next| {
        next.extend(open.neighbors(at));
    })
    .path_to(is_goal);
    assert_eq!(crate::HELP.as_bytes()[..8], [99, 114, 97, 116, 101, 58, 58, 97]);
    Ok(writeln!(output, "{}", crate::twice!(Search(path.unwrap()).count()) / 2)?)
}
