//! A small process between the judge and one run of a program.
//!
//! A process inherits its parent's peak memory, so the judge, which holds large inputs, cannot
//! start a program itself. The supervisor also ends the run when its standard input closes,
//! which happens however the judge dies.

use super::usage::Usage;
use super::{crash, system};
use crate::limits::Limits;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread::spawn;
use std::time::{Duration, Instant};

/// With this first argument and an `Order` as JSON, the judge's program is a supervisor.
pub const ARGUMENT: &str = "supervise";
pub const MOST_OUTPUT: u64 = 100 << 20;
/// Chatter on standard error is no fault, so only this much of its end is kept.
const KEPT_STDERR: usize = 256 << 10;
const TICK: Duration = Duration::from_millis(20);

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub stdin: OsString,
    pub stdout: OsString,
    /// The file that the program may write in place of its standard output.
    pub named_output: Option<OsString>,
    pub limits: Limits,
    pub command: Vec<OsString>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub usage: Usage,
    pub status: Option<i32>,
    /// How it ended, if not with status 0.
    pub crash: Option<String>,
    pub was_idle_too_long: bool,
    pub stderr: String,
}

pub fn run(order: &str) -> Result<()> {
    let order: Order = serde_json::from_str(order)?;
    let Order { limits, command: words, .. } = &order;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(&order.stdin)?);
    command.stdout(File::create(&order.stdout)?).stderr(Stdio::piped());
    system::confine(&mut command, limits.seconds, limits.megabytes);
    let started = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot run {:?}", words[0]))?;

    let id = child.id();
    let stderr = keep_end(child.stderr.take().context("no pipe")?);
    let (wake, woken) = mpsc::channel();
    let judge_is_gone = wake.clone();
    spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        judge_is_gone.send(())
    });
    let waiter = spawn(move || (child.wait(), wake.send(())).0);
    let watch = watch(&woken, &order);
    let elapsed = started.elapsed();
    system::kill(id);

    let status = waiter.join().expect("waiting does not panic")?;
    let mut usage =
        system::finish().unwrap_or(Usage { seconds: elapsed.as_secs_f64(), megabytes: None });
    usage.megabytes = usage.megabytes.map(|peak| peak.max(watch.megabytes));
    // A process that got away could hold the pipe open for ever.
    let stderr = stderr.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
    let report = Report {
        usage,
        status: status.code(),
        crash: (!status.success()).then(|| crash::describe(status)),
        was_idle_too_long: watch.was_idle_too_long,
        stderr: crash::summary(&String::from_utf8_lossy(&stderr)),
    };
    Ok(serde_json::to_writer(io::stdout(), &report)?)
}

#[derive(Default)]
struct Watch {
    megabytes: f64,
    was_idle_too_long: bool,
}

/// Waits until it is `woken`, or until the program breaks a limit.
///
/// Only idle time counts toward a hang. On a busy machine, waiting for a CPU is no fault.
fn watch(woken: &Receiver<()>, order: &Order) -> Watch {
    let limits = order.limits;
    let is_too_long =
        |file: &OsString| fs::metadata(file).is_ok_and(|file| file.len() > MOST_OUTPUT);
    let mut watch = Watch::default();
    let mut idle = Duration::ZERO;
    let mut last_tick = Instant::now();
    while woken.recv_timeout(TICK).is_err() {
        let sample = system::sample();
        let since_last = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        idle += if sample.is_working { Duration::ZERO } else { since_last };
        watch.megabytes = watch.megabytes.max(sample.usage.megabytes.unwrap_or(0.0));
        watch.was_idle_too_long = idle.as_secs_f64() > 3.0 * limits.seconds + 2.0;
        if watch.was_idle_too_long
            || sample.usage.seconds > limits.seconds + 0.05
            || watch.megabytes > limits.megabytes as f64
            || order.named_output.iter().chain([&order.stdout]).any(is_too_long)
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
