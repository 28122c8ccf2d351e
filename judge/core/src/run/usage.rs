//! What a program has used.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub seconds: f64,
    /// The peak of resident memory, where the system tells it.
    pub megabytes: Option<f64>,
}

/// A look at a program that is running.
pub struct Sample {
    /// Its CPU time so far, where the system tells it.
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    /// A thread of it is known to be on a CPU, or to wait for one.
    pub is_working: bool,
}

impl Usage {
    pub fn memory(self) -> String {
        self.megabytes.map_or("n/a".into(), |megabytes| format!("{megabytes:.1} MB"))
    }
}
