//! One run of a program on one input.

use super::supervisor::{self, Order, Report};
use super::usage::Usage;
use super::{interrupt, system};
use crate::build::Program;
use crate::limits::Limits;
use crate::metadata::NamedFiles;
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub struct Runner {
    folder: TempDir,
    /// Supervisors read it, and end their runs when it closes.
    lifeline: Option<PipeReader>,
    files: NamedFiles,
    /// Whether a program must use those files. If not, the standard streams serve as well.
    insists_on_files: bool,
}

pub struct Run {
    pub usage: Usage,
    pub fault: Option<Fault>,
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    pub output: Vec<u8>,
    /// Its standard error or, if that is very long, its end.
    pub stderr: String,
    /// It made a file or missed one, although none was named.
    pub seems_to_use_files: bool,
}

/// Why a run did not end well.
pub struct Fault {
    pub kind: FaultKind,
    pub reason: String,
}

#[derive(Clone, Copy)]
pub enum FaultKind {
    Memory,
    Output,
    Time,
    Crash,
}

impl Run {
    /// Its fault, or else its exit status.
    pub fn ending(&self) -> &str {
        self.fault.as_ref().map_or("exit status: 0", |fault| &fault.reason)
    }
}

impl Runner {
    pub fn new() -> Result<Runner> {
        Runner::for_helpers(NamedFiles::default())
    }

    pub fn for_helpers(files: NamedFiles) -> Result<Runner> {
        let lifeline = supervisor::is_available().then(interrupt::lifeline).transpose()?;
        Ok(Runner { lifeline, folder: tempfile::tempdir()?, files, insists_on_files: false })
    }

    pub fn for_solution(files: NamedFiles) -> Result<Runner> {
        Ok(Runner { insists_on_files: true, ..Runner::for_helpers(files)? })
    }

    pub fn set_input(&self, input: &[u8]) -> Result<()> {
        self.write("input", input)
    }

    /// Runs `program` on the input that was set last.
    pub fn run(&self, program: &Program, limits: Limits) -> Result<Run> {
        let home = tempfile::tempdir_in(&self.folder)?;
        let order = self.order(program, limits, home.path())?;
        let report = self.supervise(&order)?;
        // On a full disk a program loses output through no fault of its own.
        self.write("room", &[0; 8192])?;
        fs::remove_file(self.file("room"))?;

        let named_output = order.named_output.as_ref().map(Path::new);
        let output_file =
            named_output.filter(|file| file.is_file()).unwrap_or(order.stdout.as_ref());
        let mut output = Vec::new();
        File::open(output_file)?.take(limits.output_bytes + 1).read_to_end(&mut output)?;
        let lacks_output =
            self.insists_on_files && named_output.is_some_and(|file| !file.is_file());
        let missing_file = self.files.output.as_ref().filter(|_| lacks_output);
        let fault =
            fault(&report, output.len() as u64, program, limits).or(missing_file.map(|name| {
                Fault { kind: FaultKind::Output, reason: format!("it wrote no file named {name}") }
            }));
        let has_left_files = home.path().read_dir()?.next().is_some();
        let has_missed_file = MISSING_FILE_SIGNS.iter().any(|sign| report.stderr.contains(sign));
        let seems_to_use_files = !self.has_named_files() && (has_left_files || has_missed_file);
        let Report { usage, status, stderr, .. } = report;
        Ok(Run { usage, fault, status, output, stderr, seems_to_use_files })
    }

    fn has_named_files(&self) -> bool {
        self.files.input.is_some() || self.files.output.is_some()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let written = fs::write(self.file(name), bytes);
        written.with_context(|| format!("cannot write in {}", self.folder.path().display()))
    }

    /// Lays out the files of a run in the folder `home`.
    fn order(&self, program: &Program, limits: Limits, home: &Path) -> Result<Order> {
        let mut stdin = self.file("input");
        if let Some(name) = &self.files.input {
            fs::copy(&stdin, home.join(name))?;
            if self.insists_on_files {
                self.write("empty", b"")?;
                stdin = self.file("empty");
            }
        }
        let mut command = program.words(limits.megabytes);
        if program.language.is_none() && self.has_named_files() {
            command = command.into_iter().map(absolute_if_file).collect();
        }
        // A user's command may name relative paths, so it stays in the current folder if it can.
        let has_language = program.language.is_some();
        Ok(Order {
            command,
            has_language,
            home: (has_language || self.has_named_files()).then(|| home.into()),
            limits: with_runtime(limits, program),
            stdin: stdin.into(),
            stdout: self.file("stdout").into(),
            named_output: self.files.output.as_ref().map(|name| home.join(name).into()),
        })
    }

    fn supervise(&self, order: &Order) -> Result<Report> {
        let Some(lifeline) = &self.lifeline else { return supervisor::watch_run(order, false) };
        let mut command = Command::new(own_program()?);
        command.args([supervisor::ARGUMENT, &serde_json::to_string(order)?]);
        system::detach(command.stdin(lifeline.try_clone()?));
        let done = command.output()?;
        interrupt::check()?;
        let complaint = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
        Ok(serde_json::from_slice(&done.stdout)?)
    }
}

/// On Linux this stays the same program, even if Cargo builds the tool again meanwhile.
fn own_program() -> Result<PathBuf> {
    Ok(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? })
}

/// What the runtimes print when a file that a program opens is not there.
const MISSING_FILE_SIGNS: [&str; 3] = ["No such file", "no such file", "FileNotFound"];

fn absolute_if_file(word: OsString) -> OsString {
    let file = std::path::absolute(&word).ok().filter(|file| file.is_file());
    file.map_or(word, OsString::from)
}

/// Where the heap alone gets the memory limit, the process may have more.
fn with_runtime(limits: Limits, program: &Program) -> Limits {
    let heap = program.language.and_then(|language| language.heap);
    Limits {
        megabytes: limits.megabytes.saturating_add(heap.map_or(0, |heap| heap.overhead)),
        ..limits
    }
}

fn fault(report: &Report, output_bytes: u64, program: &Program, limits: Limits) -> Option<Fault> {
    let heap = program.language.and_then(|language| language.heap);
    let is_heap_full = heap.is_some_and(|heap| report.stderr.contains(heap.full_sign));
    let most_megabytes = with_runtime(limits, program).megabytes as f64;
    let (kind, reason) = if is_heap_full || report.usage.megabytes > Some(most_megabytes) {
        (FaultKind::Memory, format!("it used more than {} MB", limits.megabytes))
    } else if output_bytes > limits.output_bytes {
        (FaultKind::Output, format!("it wrote more than {} MB", limits.output_bytes >> 20))
    } else if report.has_filled_files {
        (FaultKind::Output, format!("it wrote more than {} MB to files", limits.file_bytes() >> 20))
    } else if report.usage.seconds > limits.seconds {
        (FaultKind::Time, format!("it used more than {} s", limits.seconds))
    } else if report.was_idle_too_long && cfg!(target_os = "linux") {
        (FaultKind::Time, "it hung: it neither worked nor ended".into())
    } else if report.was_idle_too_long {
        (FaultKind::Time, "it had not ended when the clock ran out".into())
    } else {
        (FaultKind::Crash, report.crash.clone()?)
    };
    Some(Fault { kind, reason })
}
