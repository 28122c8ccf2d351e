//! Windows: a job object holds the solution's processes, and adds up their CPU time.

use crate::limits::Limits;
use crate::run::usage::{Sample, Usage};
use anyhow::Result;
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::{Child, Command};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::JobObjects::{
    JobObjectBasicAccountingInformation, QueryInformationJobObject,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

/// Windows counts time in units of 100 ns.
const TICKS_PER_SECOND: f64 = 1e7;

pub struct Processes {
    /// Unlike the number of a process, it can never come to mean another program.
    job: Job,
    /// Through this, the first process can still be measured when it has ended.
    first: OwnedHandle,
}

pub fn detach(_supervisor: &mut Command) {}

pub fn own_stderr() -> io::Result<File> {
    Ok(io::stderr().as_handle().try_clone_to_owned()?.into())
}

pub fn keep_to_one_cpu() {}

pub fn widen(_pipe: &PipeReader) {}

/// The linker sets the size of the stack.
pub fn raise_stack_limit() {}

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
    let first = child.as_handle().try_clone_to_owned()?;
    Ok((child, Processes { job, first }))
}

impl Processes {
    /// The time of all the processes, and the peak memory of the largest.
    pub fn sample(&self) -> Sample {
        let others =
            Vec::from_iter(self.job.query_process_id_list().into_iter().flatten().filter_map(open));
        let peak = |process: &OwnedHandle| {
            let memory = win32job::utils::get_process_memory_info(process.as_raw_handle() as isize);
            Some(memory.ok()?.peak_working_set_size).filter(|&bytes| bytes > 0)
        };
        let bytes = others.iter().chain([&self.first]).filter_map(peak).max();
        let megabytes = bytes.map(|bytes| bytes as f64 / f64::from(1 << 20));
        Sample { seconds: self.cpu_seconds(), megabytes, is_working: false }
    }

    pub fn kill(self) {
        drop(self.job);
    }

    fn cpu_seconds(&self) -> Option<f64> {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the job is open, and the buffer has the type and the size that this class needs.
        unsafe {
            QueryInformationJobObject(
                self.job.handle() as _,
                JobObjectBasicAccountingInformation,
                (&raw mut totals).cast(),
                size_of_val(&totals) as u32,
                std::ptr::null_mut(),
            )
        };
        // Every program has page faults, unless the call has failed or the system keeps no accounts.
        (totals.TotalPageFaultCount > 0)
            .then(|| (totals.TotalUserTime + totals.TotalKernelTime) as f64 / TICKS_PER_SECOND)
    }
}

fn open(id: usize) -> Option<OwnedHandle> {
    // SAFETY: the call takes no pointer, and returns null or a new handle that nothing else owns.
    unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
    }
    .try_into()
    .ok()
}

pub fn finish() -> Option<Usage> {
    None
}

pub fn respecting_nohup<T>(set_handlers: impl FnOnce() -> T) -> T {
    set_handlers()
}
