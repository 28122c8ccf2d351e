//! The few facts that the judge needs from Linux's `/proc`.
//!
//! The `procfs` crate would add a tenth to the judge's first build.

use nix::unistd::{sysconf, SysconfVar};
use std::path::Path;

/// A process, or a thread of one.
pub struct Task {
    pub id: i32,
    pub parent: i32,
    /// It is running, or waiting for a CPU or a disk.
    pub is_working: bool,
    /// With those of its children that have ended, and that it has waited for.
    pub cpu_seconds: f64,
    pub resident_bytes: f64,
}

pub fn processes() -> impl Iterator<Item = Task> {
    tasks_in("/proc".as_ref())
}

pub fn threads_of(process: &Task) -> impl Iterator<Item = Task> {
    tasks_in(format!("/proc/{}/task", process.id).as_ref())
}

/// A task that ends meanwhile is left out.
fn tasks_in(folder: &Path) -> impl Iterator<Item = Task> {
    folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| {
        let id: i32 = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        parse_stat(id, &String::from_utf8_lossy(&stat))
    })
}

/// The fields have the numbers that `man 5 proc` gives them.
fn parse_stat(id: i32, stat: &str) -> Option<Task> {
    // Field 2 is the program's name in brackets, and may hold any character.
    let from_third: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| from_third.get(number - 3).copied();
    let amount = |number: usize| field(number)?.parse::<f64>().ok();
    let unit = |name: SysconfVar| Some(sysconf(name).ok()?? as f64);
    // In user mode and in the kernel, first its own and then its children's.
    let ticks: f64 = (14..=17).map(amount).sum::<Option<f64>>()?;
    Some(Task {
        id,
        parent: field(4)?.parse().ok()?,
        is_working: matches!(field(3)?, "R" | "D"),
        cpu_seconds: ticks / unit(SysconfVar::CLK_TCK)?,
        resident_bytes: amount(24)? * unit(SysconfVar::PAGE_SIZE)?,
    })
}

#[test]
fn a_name_cannot_shift_the_fields() {
    let stat = "7 (a) S 1 (\n) R 5 7 7 0 -1 64 90 0 0 0 120 30 200 50 20 0 1 0 88 4000 3 9 9\n";
    let task = parse_stat(7, stat).unwrap();
    assert_eq!((task.parent, task.is_working, task.cpu_seconds), (5, true, 4.0));
    let page = sysconf(SysconfVar::PAGE_SIZE).unwrap().unwrap();
    assert_eq!(task.resident_bytes, (3 * page) as f64);
}
