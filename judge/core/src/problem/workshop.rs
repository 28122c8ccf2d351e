//! Builds a problem's programs in the background, so that the first verdict waits only for those it needs.

use super::helper::Helper;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread::{spawn, JoinHandle};

static WORKERS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// A tool calls this when it has said all. What is being built is then kept for the next run.
pub fn wait_for_builds() {
    let workers = std::mem::take(&mut *WORKERS.lock().expect("no holder of the lock panics"));
    workers.into_iter().for_each(|worker| _ = worker.join());
}

/// Once it is dropped, it starts no more builds.
pub struct Workshop {
    waiting: Arc<Mutex<VecDeque<Helper>>>,
}

impl Workshop {
    /// It leaves one core free, for the solution.
    pub fn start(helpers: Vec<Helper>) -> Workshop {
        let workshop = Workshop { waiting: Arc::new(Mutex::new(helpers.into())) };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        (1..cores).for_each(|_| workshop.add_worker());
        workshop
    }

    pub fn add_worker(&self) {
        let waiting = self.waiting.clone();
        let next = move || waiting.lock().ok()?.pop_front();
        // Whoever needs a program that did not build gets its error.
        WORKERS
            .lock()
            .expect("no holder of the lock panics")
            .push(spawn(|| std::iter::from_fn(next).for_each(|helper| _ = helper.program())));
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = self.waiting.lock().map(|mut waiting| waiting.clear());
    }
}
