//! Runs each example on cases that were worked out by reasoning. `/` is a line break.

use pretty_assertions::assert_eq;
use std::io::Write;
use std::process::{Command, Stdio};

fn answers(example: &str, input: &str) -> String {
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--example", example]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.replace('/', "\n").as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().trim().replace('\n', "/")
}

#[test]
fn maze() {
    assert_eq!(answers("maze", "3 5/10111/10101/11101"), "11");
}

#[test]
fn tomatoes() {
    assert_eq!(answers("tomatoes", "5 2/1 0 0 0 1/-1 -1 0 -1 -1"), "3");
    assert_eq!(answers("tomatoes", "3 1/1 -1 0"), "-1");
    assert_eq!(answers("tomatoes", "2 1/1 -1"), "0");
}

#[test]
fn knight() {
    assert_eq!(answers("knight", "3/8/0 0/7 7/8/0 0/1 1/4/2 2/2 2"), "6/4/0");
}

#[test]
fn regions() {
    assert_eq!(answers("regions", "2/4 2 4/0 0/1 0/2 1/3 0/1 1 0"), "3/0");
}

#[test]
fn break_wall() {
    assert_eq!(answers("break_wall", "1 4/0100"), "4");
    assert_eq!(answers("break_wall", "1 4/0110"), "-1");
    assert_eq!(answers("break_wall", "3 5/01010/01010/00010"), "7");
}
