//! A solution and an interactor, each with the other's output as its input.
//!
//! Both run as any program does. The judge passes their text on, so it can keep a copy, and it
//! decides when each sees the end of its input.

use super::runner::{Fault, FaultKind, Run, Runner};
use super::{pulse, system};
use crate::build::Program;
use crate::limits::Limits;
use anyhow::Result;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// After the solution has crashed, an interactor that rests for so long is waiting for it.
const REST: Duration = Duration::from_millis(300);
/// An interactor may send a last word when the solution has gone. More than this was left unread.
const LAST_WORD_BYTES: u64 = 256;
/// A shorter write has not waited for room, but at most for the CPU.
const SHORTEST_JAM: Duration = Duration::from_millis(20);
const MARKS: [&str; 2] = ["solution:   ", "interactor: "];

pub struct Exchange {
    pub solution: Run,
    pub interactor: Run,
    /// The interactor ended before it could see that the solution had.
    pub has_interactor_left_first: bool,
    pub has_unread_replies: bool,
    /// All the lines, each marked with who sent it. Of a very long exchange, only the end.
    pub transcript: Vec<u8>,
}

/// Runs the two programs. If the interactor leaves first with another status than `right_status`,
/// the solution is ended at once.
pub fn run(sides: [(&Program, Limits); 2], right_status: i32) -> Result<Exchange> {
    // The two take turns, and waking another CPU for each line would take longer than their work.
    let on_one_cpu = || {
        system::keep_to_one_cpu();
        talk(sides, right_status)
    };
    std::thread::scope(|scope| scope.spawn(on_one_cpu).join().expect("an exchange does not panic"))
}

fn talk(sides: [(&Program, Limits); 2], right_status: i32) -> Result<Exchange> {
    let pulse = tempfile::NamedTempFile::new()?.into_temp_path();
    let end_both = || _ = std::fs::remove_file(&pulse);
    let most_bytes = sides[0].1.output_bytes as usize;
    let transcript = Mutex::new(Transcript { text: Vec::new(), open_line: None, most_bytes });
    let jam = &Mutex::new(Jam::default());
    let mut is_jammed = false;
    let (ended, endings) = mpsc::channel();
    let (runs, has_interactor_left_first, unread_bytes) =
        std::thread::scope(|scope| -> Result<_> {
            let mut inputs = Vec::new();
            let mut outputs = Vec::new();
            let mut sides_at_work = Vec::new();
            for (side, (program, limits)) in sides.into_iter().enumerate() {
                let (mut stdin, input) = io::pipe()?;
                let (output, stdout) = io::pipe()?;
                system::widen(&stdin);
                inputs.push(input);
                outputs.push(output);
                let (ended, pulse) = (ended.clone(), (pulse.as_os_str().into(), side == 1));
                let pipes = [Stdio::from(stdin.try_clone()?), Stdio::from(stdout)];
                sides_at_work.push(scope.spawn(move || {
                    let run = Runner::new()
                        .and_then(|runner| runner.run_piped(program, limits, pipes, pulse));
                    let _ = ended.send((side, run));
                    // What is left is read here, so that the sender gets no SIGPIPE.
                    io::copy(&mut stdin, &mut io::sink())
                }));
            }
            for (side, output) in outputs.into_iter().enumerate() {
                let (input, transcript) = (inputs[1 - side].try_clone()?, &transcript);
                scope.spawn(move || pass_on(side, output, input, transcript, jam));
            }
            let (side, first) = loop {
                match endings.recv_timeout(REST) {
                    Err(RecvTimeoutError::Timeout) => {}
                    ending => break ending?,
                }
                // The run takes a moment to start and to end, and that counts toward the idle time too.
                let seconds = jam.lock().expect("no holder of the lock panics").seconds();
                is_jammed |= seconds > sides[0].1.idle_seconds() - 1.0;
                is_jammed.then(end_both);
            };
            let mut second = None;
            match &first {
                Ok(run) if side == 1 && run.status == Some(right_status) => {}
                Ok(run) if side == 0 && run.fault.is_none() => {}
                // The solution may have crashed at a message that the interactor sent as it left.
                Ok(run) if side == 0 && run.has_crashed() => {
                    second = wait_while_working(&endings, &pulse);
                }
                _ => end_both(),
            }
            let has_interactor_left_first = side == 1 || second.is_some();
            drop(inputs);
            let (_, second) = second.map_or_else(|| endings.recv(), Ok)?;
            let unread_bytes = sides_at_work.remove(0).join().expect("a side does not panic")?;
            Ok((
                if side == 0 { [first, second] } else { [second, first] },
                has_interactor_left_first,
                unread_bytes,
            ))
        })?;
    let [solution, interactor] = runs;
    let transcript = transcript.into_inner().expect("no holder of the lock panics").text;
    let mut solution = solution?;
    if is_jammed {
        solution.fault = Some(Fault { kind: FaultKind::Hang, reason: String::new() });
    }
    Ok(Exchange {
        solution,
        interactor: interactor?,
        has_interactor_left_first: has_interactor_left_first && !is_jammed,
        has_unread_replies: unread_bytes > LAST_WORD_BYTES || is_jammed,
        transcript,
    })
}

/// The interactor's ending, unless it rests first.
fn wait_while_working<T>(endings: &Receiver<T>, pulse: &Path) -> Option<T> {
    loop {
        let beats = pulse::count(pulse);
        match endings.recv_timeout(REST) {
            Err(_) if pulse::count(pulse) != beats => {}
            ending => return ending.ok(),
        }
    }
}

/// A solution that asks and never reads fills the pipe to the interactor. It then waits to write, while
/// the interactor works and replies. That wait is its own fault.
#[derive(Default)]
struct Jam {
    /// Since when the solution's text has waited for room, and how long earlier text has.
    since: Option<Instant>,
    earlier: Duration,
    has_reply_come_meanwhile: bool,
}

impl Jam {
    fn seconds(&self) -> f64 {
        let waited = self.earlier + self.since.map_or(Duration::ZERO, |since| since.elapsed());
        if self.has_reply_come_meanwhile {
            waited.as_secs_f64()
        } else {
            0.0
        }
    }
}

fn pass_on(
    side: usize,
    mut from: PipeReader,
    mut to: PipeWriter,
    transcript: &Mutex<Transcript>,
    jam: &Mutex<Jam>,
) {
    let jam = || jam.lock().expect("no holder of the lock panics");
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        transcript.lock().expect("no holder of the lock panics").add(side, &buffer[..length]);
        let started = Instant::now();
        if side == 0 {
            jam().since = Some(started);
        } else if jam().since.is_some_and(|since| since.elapsed() > SHORTEST_JAM) {
            jam().has_reply_come_meanwhile = true;
        }
        let _ = to.write_all(&buffer[..length]);
        if side == 0 {
            let mut jam = jam();
            jam.since = None;
            jam.earlier +=
                Some(started.elapsed()).filter(|&wait| wait > SHORTEST_JAM).unwrap_or_default();
        }
    }
}

struct Transcript {
    text: Vec<u8>,
    /// The side whose last line has not ended.
    open_line: Option<usize>,
    most_bytes: usize,
}

impl Transcript {
    fn add(&mut self, side: usize, bytes: &[u8]) {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.open_line != Some(side) {
                self.text.extend(self.open_line.map(|_| b'\n'));
                self.text.extend(MARKS[side].as_bytes());
            }
            self.text.extend(line);
            self.open_line = (!line.ends_with(b"\n")).then_some(side);
        }
        if self.text.len() > self.most_bytes {
            let dropped = self.text.len() - self.most_bytes / 2;
            self.text.splice(..dropped, *b"(the start is left out)\n");
        }
    }
}
