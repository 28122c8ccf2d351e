//! One run of a program on one input.

use super::supervisor::{self, Launch, Report};
use super::usage::Usage;
use super::{interrupt, system};
use crate::build::Program;
use crate::limits::Limits;
use crate::metadata::NamedFiles;
use anyhow::{Context, Error, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    Memory,
    Output,
    Time,
    Hang,
    Crash,
}

impl Run {
    pub fn has_crashed(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Crash)
    }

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
        let mut launch = self.launch(program, limits, home.path());
        let stdout = self.file("stdout");
        let named_output = self.files.output.as_ref().map(|name| home.path().join(name));
        launch.outputs = named_output.iter().chain([&stdout]).map(OsString::from).collect();
        let streams = [self.stdin_for(home.path())?.into(), File::create(&stdout)?.into()];
        let report = self.supervise(&launch, streams)?.about(program);
        // On a full disk a program loses output through no fault of its own.
        self.write("room", &[0; 8192])?;
        fs::remove_file(self.file("room"))?;

        let named_output = named_output.as_ref();
        let output_file = named_output.filter(|file| file.is_file()).unwrap_or(&stdout);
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

    /// Runs one side of an exchange, on its two pipes.
    pub(super) fn run_piped(
        &self,
        program: &Program,
        limits: Limits,
        pipes: [Stdio; 2],
        pulse: (OsString, bool),
    ) -> Result<Run> {
        let home = tempfile::tempdir_in(&self.folder)?;
        let launch = Launch { pulse: Some(pulse), ..self.launch(program, limits, home.path()) };
        let report = self.supervise(&launch, pipes)?.about(program);
        let fault = fault(&report, 0, program, limits);
        let Report { usage, status, stderr, .. } = report;
        Ok(Run { usage, fault, status, output: Vec::new(), stderr, seems_to_use_files: false })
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

    /// Also puts the input into the folder `home`, if it has a name there.
    fn stdin_for(&self, home: &Path) -> Result<File> {
        if let Some(name) = &self.files.input {
            fs::copy(self.file("input"), home.join(name))?;
            if self.insists_on_files {
                self.write("empty", b"")?;
                return Ok(File::open(self.file("empty"))?);
            }
        }
        Ok(File::open(self.file("input"))?)
    }

    fn launch(&self, program: &Program, limits: Limits, home: &Path) -> Launch {
        let mut command = program.words(limits.megabytes);
        if program.language.is_none() && self.has_named_files() {
            command = command.into_iter().map(absolute_if_file).collect();
        }
        // A user's command may name relative paths, so it stays in the current folder if it can.
        let has_language = program.language.is_some();
        Launch {
            command,
            has_language,
            home: (has_language || self.has_named_files()).then(|| home.into()),
            limits: with_runtime(limits, program),
            outputs: Vec::new(),
            pulse: None,
        }
    }

    fn supervise(&self, launch: &Launch, streams: [Stdio; 2]) -> Result<Report> {
        let Some(lifeline) = &self.lifeline else {
            return supervisor::watch_run(launch, streams, false);
        };
        let [stdin, stdout] = streams;
        let file = self.file("report");
        let mut command = Command::new(own_program()?);
        command.args([supervisor::ARGUMENT, &serde_json::to_string(launch)?]).arg(&file);
        system::detach(command.stdin(stdin).stdout(stdout).stderr(lifeline.try_clone()?));
        let has_reported = command.status()?.success();
        interrupt::check()?;
        let report = fs::read(&file).ok().filter(|_| has_reported);
        let report = report.with_context(|| {
            format!("cannot write in {}, or the run was killed", self.folder.path().display())
        })?;
        serde_json::from_slice::<Result<Report, String>>(&report)?.map_err(Error::msg)
    }
}

/// On Linux this stays the same program, even if Cargo builds the tool again meanwhile.
pub fn own_program() -> Result<PathBuf> {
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
    } else if report.was_idle_too_long {
        (FaultKind::Hang, "it hung: it neither worked nor ended".into())
    } else {
        (FaultKind::Crash, report.crash.clone()?)
    };
    Some(Fault { kind, reason })
}
