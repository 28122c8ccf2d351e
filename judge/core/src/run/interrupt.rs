//! Ctrl-C and its kin end the runs at once, and the judge by an error, so that it cleans up.

use super::system;
use anyhow::{ensure, Result};
use std::io::{self, PipeReader};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LIFELINE: Mutex<Option<PipeReader>> = Mutex::new(None);

pub fn check() -> Result<()> {
    ensure!(!IS_INTERRUPTED.load(Ordering::SeqCst), "interrupted");
    Ok(())
}

/// A pipe that closes when the judge is interrupted or dies. The first call takes over the signals.
pub fn lifeline() -> Result<PipeReader> {
    let mut lifeline = LIFELINE.lock().expect("no holder of the lock panics");
    if let Some(reader) = &*lifeline {
        return Ok(reader.try_clone()?);
    }
    let (reader, writer) = io::pipe()?;
    let mut writer = Some(writer);
    system::respecting_nohup(|| {
        ctrlc::set_handler(move || {
            IS_INTERRUPTED.store(true, Ordering::SeqCst);
            drop(writer.take());
        })
    })?;
    Ok(lifeline.insert(reader).try_clone()?)
}
