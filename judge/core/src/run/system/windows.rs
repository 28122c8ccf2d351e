//! Windows: time is by the clock, and memory is not measured.

use crate::limits::Limits;
use crate::run::usage::{Sample, Usage};
use anyhow::Result;
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::process::{Child, Command};
use win32job::{ExtendedLimitInfo, Job};

/// A job object. Unlike the number of a process, it can never come to mean another program.
pub struct Processes(Job);

pub fn detach(_supervisor: &mut Command) {}

pub fn own_stderr() -> io::Result<File> {
    Ok(io::stderr().as_handle().try_clone_to_owned()?.into())
}

pub fn keep_to_one_cpu() {}

pub fn widen(_pipe: &PipeReader) {}

pub fn start(
    solution: &mut Command,
    _limits: Limits,
    _most_file_bytes: u64,
    _is_supervisor: bool,
) -> Result<(Child, Processes)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = solution.spawn()?;
    if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
        // A program that has ended already cannot join a job, and need not.
        if child.try_wait()?.is_none() {
            child.kill()?;
            return Err(error.into());
        }
    }
    Ok((child, Processes(job)))
}

impl Processes {
    pub fn sample(&self) -> Sample {
        Sample::default()
    }

    pub fn kill(self) {
        drop(self.0);
    }
}

pub fn finish() -> Option<Usage> {
    None
}

pub fn respecting_nohup<T>(set_handlers: impl FnOnce() -> T) -> T {
    set_handlers()
}
