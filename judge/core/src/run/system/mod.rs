//! Measuring and ending a solution's processes, as far as the system allows.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(unix))]
mod other;
#[cfg(target_os = "linux")]
mod proc;
#[cfg(unix)]
mod unix;

#[cfg(target_os = "linux")]
pub use linux::sample;
#[cfg(not(unix))]
pub use other::{confine, detach, finish, kill, respecting_nohup};
#[cfg(unix)]
pub use unix::{confine, detach, finish, kill, respecting_nohup};

/// Nothing is known of a solution here until it has ended.
#[cfg(not(target_os = "linux"))]
pub fn sample() -> crate::run::usage::Sample {
    Default::default()
}
