//! What `bfs_core::run` does for every solver.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const EXAMPLE: &str = "../fixtures/boj5427/statement-example.in";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj5427"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &[&str]) -> (Option<i32>, String, String) {
    let done = start(arguments).wait_with_output().unwrap();
    (
        done.status.code(),
        String::from_utf8(done.stdout).unwrap(),
        String::from_utf8(done.stderr).unwrap(),
    )
}

#[test]
fn reads_a_named_file() {
    let answers = "2\n5\nIMPOSSIBLE\nIMPOSSIBLE\nIMPOSSIBLE\n";
    assert_eq!(run(&[EXAMPLE]), (Some(0), answers.into(), String::new()));
}

#[test]
fn help_gives_the_format() {
    let (status, help, _) = run(&["--help"]);
    assert!(status == Some(0) && help.contains("width first"), "{help}");
}

#[test]
fn a_wrong_command_line_is_status_2() {
    for arguments in [&["--fast"][..], &[EXAMPLE, EXAMPLE], &["no-such-file"]] {
        let (status, answers, message) = run(arguments);
        assert_eq!((status, &answers[..]), (Some(2), ""));
        assert!(message.contains(arguments[0]), "{message}");
    }
}

#[test]
fn answers_before_the_input_ends() {
    let mut solver = start(&[]);
    solver.stdin.as_mut().unwrap().write_all(b"1\n2 1\n@*\n").unwrap();
    let answer = BufReader::new(solver.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), "1");
    assert!(solver.wait().unwrap().success());
}

#[test]
fn a_closed_output_pipe_ends_it_quietly() {
    let mut solver = start(&[]);
    drop(solver.stdout.take());
    solver.stdin.take().unwrap().write_all(b"1\n2 1\n@*\n").unwrap();
    let done = solver.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}
