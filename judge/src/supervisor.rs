//! A small process between the judge and one run of a solution.
//!
//! A process inherits its parent's peak memory, so the judge, which holds large inputs, cannot
//! start a solution itself. The supervisor also ends the run when its standard input closes,
//! which happens however the judge dies.

use crate::system;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{File, OpenOptions};
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub const MOST_OUTPUT: u64 = 16 << 20;
const TICK: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Order {
    /// Holds `input`, and gets `stdout` and `stderr`.
    folder: PathBuf,
    seconds: f64,
    megabytes: u64,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub seconds: f64,
    /// The peak of resident memory, where the system tells it.
    pub megabytes: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub usage: Usage,
    /// How it ended, if not with status 0.
    pub failure: Option<String>,
    /// It was stopped for using too much time on the clock.
    pub hung: bool,
}

pub fn run(order: Order) -> Result<()> {
    let (wake, woken) = mpsc::channel();
    let create = |name: &str| {
        File::create(order.folder.join(name))?;
        OpenOptions::new().append(true).open(order.folder.join(name))
    };
    let (stdout, stderr) = (create("stdout")?, create("stderr")?);
    let mut command = Command::new(&order.command[0]);
    command.args(&order.command[1..]).stdin(File::open(order.folder.join("input"))?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    system::confine(&mut command, order.seconds, order.megabytes);
    let started = Instant::now();
    let mut child =
        command.spawn().with_context(|| format!("cannot run {:?}", order.command[0]))?;

    let (id, judge_gone) = (child.id(), wake.clone());
    std::thread::spawn(move || {
        judge_gone.send(io::copy(&mut io::stdin(), &mut io::sink()).is_ok())
    });
    let waiter = std::thread::spawn(move || (child.wait(), wake.send(true)).0);
    let (mut hung, mut seen_megabytes) = (false, 0.0_f64);
    while woken.recv_timeout(TICK).is_err() {
        let now = system::usage_so_far();
        seen_megabytes = seen_megabytes.max(now.megabytes.unwrap_or(0.0));
        hung = started.elapsed().as_secs_f64() > 3.0 * order.seconds + 2.0;
        let is_over = now.seconds > order.seconds + 0.05 || seen_megabytes > order.megabytes as f64;
        if hung || is_over || stdout.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT) {
            break;
        }
        // Chatter on standard error is no fault, but it must not fill the disk.
        if stderr.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT) {
            let _ = stderr.set_len(0);
        }
    }
    let elapsed = started.elapsed();
    system::kill(id);
    let status = waiter.join().expect("waiting does not panic");
    let mut usage =
        system::finish().unwrap_or(Usage { seconds: elapsed.as_secs_f64(), megabytes: None });
    usage.megabytes = usage.megabytes.map(|peak| peak.max(seen_megabytes));
    let failure = Some(status?).filter(|status| !status.success()).map(|status| status.to_string());
    Ok(serde_json::to_writer(io::stdout(), &Report { usage, failure, hung })?)
}
