//! contest-a-double: put the idea behind your solution here.

use bfs_core::*;
use std::io::Write;

/// What `--help` prints.
pub const HELP: &str = "A. Double\nhttps://example.org/a";

/// Talks to the judge.
pub fn solve(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let secret: u32 = ask(input, output, "?")?.parse().unwrap();
    write_line(output, contest::double(secret))
}

/// Sends one line, and reads the reply.
fn ask(input: &mut Input, output: &mut dyn Write, question: &str) -> Result<String, Error> {
    write_line(output, question)?;
    // Without this, the judge never sees the question.
    output.flush()?;
    input.line("a reply")
}

fn main() -> std::process::ExitCode {
    bfs_core::run(HELP, solve)
}
