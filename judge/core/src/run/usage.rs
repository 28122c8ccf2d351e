//! What a program has used.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub seconds: f64,
    /// The peak of resident memory, where the system tells it.
    pub megabytes: Option<f64>,
}

/// A look at a program that is running.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// A thread of it is on a CPU, or waits for one.
    pub is_working: bool,
}

impl Usage {
    pub fn memory(self) -> String {
        self.megabytes.map_or("n/a".into(), |megabytes| format!("{megabytes:.1} MB"))
    }
}
