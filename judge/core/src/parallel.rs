//! Work on all the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

/// What `work` makes of each of `jobs`, in order.
pub fn in_parallel<Job: Sync, Done: Send + Sync>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Done + Sync,
) -> Vec<Done> {
    let results = Vec::from_iter(jobs.iter().map(|_| OnceLock::new()));
    let next = AtomicUsize::new(0);
    let take_jobs = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(job) = jobs.get(index) else { return };
        results[index].get_or_init(|| work(job));
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(take_jobs)));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
