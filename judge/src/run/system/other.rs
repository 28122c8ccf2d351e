//! Windows: time is by the clock, and memory is not measured.

use crate::run::usage::Usage;
use std::process::Command;

pub fn detach(_supervisor: &mut Command) {}

pub fn confine(_solution: &mut Command, _seconds: f64, _megabytes: u64) {}

pub fn kill(id: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}

pub fn finish() -> Option<Usage> {
    None
}

pub fn respecting_nohup<T>(set_handlers: impl FnOnce() -> T) -> T {
    set_handlers()
}
