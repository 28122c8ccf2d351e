use crate::limits::Limits;
use crate::run::usage::{Sample, Usage};
use anyhow::Result;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::{killpg, signal, SigHandler, Signal};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

/// A solution, and the processes that it has started.
pub struct Processes {
    id: i32,
    /// This process has no other children, so it can follow those that leave their parents too.
    #[cfg(target_os = "linux")]
    is_supervisor: bool,
}

/// Keeps Ctrl-C from the supervisor, which must live to clean up.
pub fn detach(supervisor: &mut Command) {
    supervisor.process_group(0);
}

pub fn own_stderr() -> io::Result<File> {
    Ok(io::stderr().as_fd().try_clone_to_owned()?.into())
}

/// Keeps this thread, and all that it starts, on the CPU that it is on, where the system allows that.
pub fn keep_to_one_cpu() {
    #[cfg(target_os = "linux")]
    let _ = nix::sched::sched_getcpu().and_then(|cpu| {
        let mut only = nix::sched::CpuSet::new();
        only.set(cpu)?;
        nix::sched::sched_setaffinity(Pid::from_raw(0), &only)
    });
}

/// Gives `pipe` room for 1 MiB, as on Kattis, where the system allows that.
pub fn widen(_pipe: &PipeReader) {
    #[cfg(target_os = "linux")]
    let _ = nix::fcntl::fcntl(_pipe, nix::fcntl::F_SETPIPE_SZ(1 << 20));
}

/// Gives the programs that this process starts a stack of 1 GiB, or as much as is allowed.
pub fn raise_stack_limit() {
    let stack = Resource::RLIMIT_STACK;
    let _ = getrlimit(stack).and_then(|(_, most)| setrlimit(stack, most.min(1 << 30), most));
}

/// Starts the solution in a process group of its own, with a stack as large as its memory limit.
pub fn start(
    solution: &mut Command,
    Limits { seconds, megabytes, .. }: Limits,
    most_file_bytes: u64,
    is_supervisor: bool,
) -> Result<(Child, Processes)> {
    if is_supervisor {
        #[cfg(target_os = "linux")]
        super::linux::adopt_orphans();
    }
    let limits = [
        (Resource::RLIMIT_CPU, seconds as u64 + 2),
        (Resource::RLIMIT_STACK, megabytes.min(1024) << 20),
        (Resource::RLIMIT_FSIZE, most_file_bytes),
        (Resource::RLIMIT_CORE, 0),
    ];
    let set_limits = move || {
        for (resource, wanted) in limits {
            let _ = getrlimit(resource)
                .and_then(|(_, most)| setrlimit(resource, most.min(wanted as _), most));
        }
        Ok(())
    };
    // SAFETY: between fork and exec it makes only system calls, and neither allocates nor locks.
    // It also makes std use a real fork, whose child does not inherit our peak memory.
    let child = unsafe { solution.process_group(0).pre_exec(set_limits) }.spawn()?;
    let processes = Processes {
        id: child.id() as i32,
        #[cfg(target_os = "linux")]
        is_supervisor,
    };
    Ok((child, processes))
}

impl Processes {
    #[cfg(target_os = "linux")]
    pub fn sample(&self) -> Sample {
        super::linux::sample(if self.is_supervisor { None } else { Some(self.id) })
    }

    /// Only the first process is seen while it runs.
    #[cfg(not(target_os = "linux"))]
    pub fn sample(&self) -> Sample {
        use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
        let id = sysinfo::Pid::from_u32(self.id as u32);
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
        let process = system.process(id);
        Sample {
            seconds: Some(
                process.map_or(0.0, |process| process.accumulated_cpu_time() as f64 / 1e3),
            ),
            megabytes: process.map(|process| process.memory() as f64 / f64::from(1 << 20)),
            is_working: false,
        }
    }

    pub fn kill(self) {
        let _ = killpg(Pid::from_raw(self.id), Signal::SIGKILL);
        #[cfg(target_os = "linux")]
        if self.is_supervisor {
            super::linux::kill_descendants();
        }
    }
}

/// Ends what the solution left behind, and gives what all of it used.
pub fn finish() -> Option<Usage> {
    #[cfg(target_os = "linux")]
    super::linux::reap_descendants();
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let seconds = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    let per_megabyte = if cfg!(target_vendor = "apple") { 1 << 20 } else { 1 << 10 };
    Some(Usage { seconds, megabytes: Some(usage.max_rss() as f64 / f64::from(per_megabyte)) })
}

/// Calls `set_handlers`, but leaves a hang-up ignored if `nohup` has made it so.
pub fn respecting_nohup<T>(set_handlers: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal installs no code, and the handler before is only compared.
    let ignore_hang_up = || unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let was_ignored = matches!(ignore_hang_up(), Ok(SigHandler::SigIgn));
    let result = set_handlers();
    if was_ignored {
        let _ = ignore_hang_up();
    }
    result
}
