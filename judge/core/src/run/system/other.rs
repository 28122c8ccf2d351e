//! Windows: time is by the clock, and memory is not measured.

use crate::run::usage::Usage;
use std::process::Command;

pub fn detach(_supervisor: &mut Command) {}

pub fn confine(_solution: &mut Command, _seconds: f64, _megabytes: u64) {}

pub fn kill(id: u32) {
    // `/T` ends its children too. If that is refused, at least the solution itself must end.
    for flags in [&["/F", "/T"][..], &["/F"]] {
        let done = Command::new("taskkill").args(flags).args(["/PID", &id.to_string()]).output();
        if done.is_ok_and(|done| done.status.success()) {
            break;
        }
    }
}

pub fn finish() -> Option<Usage> {
    None
}

pub fn respecting_nohup<T>(set_handlers: impl FnOnce() -> T) -> T {
    set_handlers()
}
