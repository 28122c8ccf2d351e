//! `run` with a partner who answers, and `stop`. The test starts itself again as the solution.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};

fn main() -> ExitCode {
    let Ok(ending) = std::env::var("ENDING") else {
        ["return", "stop", "println"].into_iter().for_each(talk);
        return ExitCode::SUCCESS;
    };
    bfs_core::run("", |input, output| {
        if ending == "println" {
            println!("?");
            println!("! {}", input.word("a reply")?);
            return Ok(());
        }
        writeln!(output, "?")?;
        output.flush()?;
        writeln!(output, "! {}", input.word("a reply")?)?;
        if ending == "stop" {
            bfs_core::stop(output);
        }
        Ok(())
    })
}

fn talk(ending: &str) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.env("ENDING", ending).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut solution = command.spawn().unwrap();
    let mut replies = solution.stdin.take().unwrap();
    let (heard, hear) = std::sync::mpsc::channel();
    let lines = BufReader::new(solution.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.for_each(|line| heard.send(line.unwrap()).unwrap()));
    let next_line = || hear.recv_timeout(std::time::Duration::from_secs(60));
    assert_eq!(next_line().as_deref(), Ok("?"));
    replies.write_all(b"yes\n").unwrap();
    assert_eq!(next_line().as_deref(), Ok("! yes"));
    // It ends while its input is still open.
    assert_eq!(next_line(), Err(std::sync::mpsc::RecvTimeoutError::Disconnected));
    assert!(solution.wait().unwrap().success());
}
