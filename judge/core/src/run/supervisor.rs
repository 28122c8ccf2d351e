//! Watches one run of a program, and ends it when it breaks a limit.
//!
//! A process inherits its parent's peak memory, so a tool that holds large inputs cannot start a
//! program itself. It starts a copy of itself as a *supervisor*, which starts the program. The
//! supervisor hands on its own standard input and output. Its standard error is a pipe that it reads:
//! it ends the run when that closes, which happens however the tool dies.
//!
//! A test program cannot become a supervisor, so it watches its runs itself. It then sees their
//! memory only at each tick.

use super::usage::Usage;
use super::{crash, pulse, system};
use crate::build::{use_utf8, Program};
use crate::language::RUST;
use crate::limits::Limits;
use crate::store::bytes_in;
use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::spawn;
use std::time::{Duration, Instant};

/// With this first argument and a `Launch` as JSON and a file for its report, a tool is a supervisor.
pub const ARGUMENT: &str = "supervise";
/// Chatter on standard error is no fault, so only this much of its end is kept.
const KEPT_STDERR: usize = 256 << 10;
const TICK: Duration = Duration::from_millis(20);

/// A program that was built from a source gets only these variables, which runtimes need to start.
const PASSED_VARIABLES: &str =
    "PATH HOME TMPDIR LD_LIBRARY_PATH JAVA_HOME SYSTEMROOT TEMP TMP USERPROFILE";

static CAN_BE_SUPERVISOR: AtomicBool = AtomicBool::new(false);

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// The program was built from a source, so its language is known.
    pub has_language: bool,
    /// The empty folder to run in. Without one, it runs in the current folder.
    pub home: Option<OsString>,
    /// The files that may get its output.
    pub outputs: Vec<OsString>,
    /// The file of an exchange's `pulse`, and whether this program makes it beat.
    pub pulse: Option<(OsString, bool)>,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub usage: Usage,
    pub status: Option<i32>,
    /// How it ended, if not with status 0.
    pub crash: Option<String>,
    pub was_idle_too_long: bool,
    pub has_filled_files: bool,
    pub stderr: String,
}

impl Report {
    /// With the places that the user knows, in a panic of `program`.
    pub fn about(self, program: &Program) -> Report {
        let restore = |text: &str| program.origins.restore(text, RUST.file);
        Report { crash: self.crash.as_deref().map(restore), stderr: restore(&self.stderr), ..self }
    }
}

/// A tool calls this first. If the tool was started as a supervisor, this is all that it does.
pub fn serve_if_asked() -> Option<Result<()>> {
    CAN_BE_SUPERVISOR.store(true, Ordering::SeqCst);
    let (_, launch, file) =
        std::env::args_os().skip(1).collect_tuple().filter(|(first, _, _)| first == ARGUMENT)?;
    let serve = || {
        let launch = serde_json::from_str(&launch.to_string_lossy())?;
        let report = watch_run(&launch, [Stdio::inherit(), Stdio::inherit()], true);
        Ok(fs::write(file, serde_json::to_vec(&report.map_err(|error| format!("{error:#}")))?)?)
    };
    Some(serve())
}

pub fn is_available() -> bool {
    CAN_BE_SUPERVISOR.load(Ordering::SeqCst)
}

/// Runs the program. If this process `is_supervisor`, all its children belong to the run.
pub fn watch_run(
    launch: &Launch,
    [stdin, stdout]: [Stdio; 2],
    is_supervisor: bool,
) -> Result<Report> {
    let mut command = command_for(launch);
    command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
    let most_file_bytes = launch.limits.file_bytes();
    let most_home_bytes = most_file_bytes + bytes_in_home(launch);
    let (mut child, processes) =
        system::start(&mut command, launch.limits, most_file_bytes + 1, is_supervisor)
            .with_context(|| format!("cannot run {:?}", launch.command[0]))?;

    let stderr = keep_end(child.stderr.take().context("no pipe")?);
    let (wake, woken) = mpsc::channel();
    if is_supervisor {
        let tool_is_gone = wake.clone();
        let mut lifeline = system::own_stderr()?;
        spawn(move || {
            let _ = io::copy(&mut lifeline, &mut io::sink());
            tool_is_gone.send(())
        });
    }
    let waiter = spawn(move || (child.wait(), wake.send(())).0);
    let has_filled_home = || bytes_in_home(launch) > most_home_bytes;
    let watch = watch(&woken, launch, &processes, has_filled_home);
    processes.kill();

    let status = waiter.join().expect("waiting does not panic")?;
    let measured = is_supervisor.then(system::finish).flatten();
    let mut usage = measured.unwrap_or(Usage { seconds: watch.seconds, megabytes: None });
    if watch.megabytes > usage.megabytes {
        usage.megabytes = watch.megabytes;
    }
    // A process that got away could hold the pipe open for ever.
    let stderr = stderr.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
    let stderr = String::from_utf8_lossy(&stderr).into_owned();
    Ok(Report {
        usage,
        status: status.code(),
        crash: (!status.success()).then(|| crash::describe(status, &stderr)),
        was_idle_too_long: watch.was_idle_too_long,
        has_filled_files: has_filled_home() || crash::is_from_full_file(status, &stderr),
        stderr,
    })
}

fn command_for(launch: &Launch) -> Command {
    let mut command = Command::new(&launch.command[0]);
    command.args(&launch.command[1..]);
    if let Some(home) = &launch.home {
        command.current_dir(home);
    }
    if launch.has_language {
        let passed =
            PASSED_VARIABLES.split(' ').filter_map(|name| Some((name, std::env::var_os(name)?)));
        use_utf8(
            command.env_clear().envs(passed).env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0"),
        );
    }
    command
}

fn bytes_in_home(launch: &Launch) -> u64 {
    launch.home.as_ref().map_or(0, |home| bytes_in(home.as_ref()))
}

#[derive(Default)]
struct Watch {
    seconds: f64,
    megabytes: Option<f64>,
    was_idle_too_long: bool,
}

/// Waits until it is `woken`, or until the program breaks a limit.
///
/// Only idle time counts toward a hang. On a busy machine, waiting for a CPU is no fault.
fn watch(
    woken: &Receiver<()>,
    launch: &Launch,
    processes: &system::Processes,
    has_filled_home: impl Fn() -> bool,
) -> Watch {
    let limits = launch.limits;
    let is_too_long =
        |file: &OsString| fs::metadata(file).is_ok_and(|file| file.len() > limits.output_bytes);
    let mut watch = Watch::default();
    let mut idle = Duration::ZERO;
    let mut beats = 0;
    let started = Instant::now();
    let mut last_tick = started;
    loop {
        let has_ended = woken.recv_timeout(TICK).is_ok();
        let sample = processes.sample();
        // The clock can stand in for CPU time, but not where the program waits for another.
        let clock = launch.pulse.is_none().then(|| started.elapsed().as_secs_f64());
        let seconds = sample.seconds.or(clock).unwrap_or(0.0);
        // A quick exchange may leave both programs waiting at the moment of a sample.
        let has_worked = sample.is_working || seconds > watch.seconds;
        watch.seconds = watch.seconds.max(seconds);
        if sample.megabytes > watch.megabytes {
            watch.megabytes = sample.megabytes;
        }
        if has_ended {
            break;
        }
        let since_last = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        let mut is_idle = !has_worked;
        if let Some((file, is_interactor)) = &launch.pulse {
            if *is_interactor && has_worked {
                pulse::beat(file.as_ref());
            }
            let Some(count) = pulse::count(file.as_ref()) else { break };
            is_idle &= std::mem::replace(&mut beats, count) == count;
        }
        idle += if is_idle { since_last } else { Duration::ZERO };
        watch.was_idle_too_long = idle.as_secs_f64() > limits.idle_seconds();
        if watch.was_idle_too_long
            || watch.seconds > limits.seconds + 0.05
            || watch.megabytes > Some(limits.megabytes as f64)
            || launch.outputs.iter().any(is_too_long)
            || has_filled_home()
        {
            break;
        }
    }
    watch
}

/// Reads `pipe` in a thread, which sends the end of it once it closes.
fn keep_end(mut pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (done, end) = mpsc::channel();
    spawn(move || {
        let mut bytes = Vec::new();
        while pipe
            .by_ref()
            .take(KEPT_STDERR as u64)
            .read_to_end(&mut bytes)
            .is_ok_and(|got| got > 0)
        {
            bytes.drain(..bytes.len().saturating_sub(KEPT_STDERR));
        }
        done.send(bytes)
    });
    end
}
