//! Time and memory for one run.

use crate::language::Language;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
    pub output_bytes: u64,
}

/// A build with overflow or address checks gets this many times the time and the memory.
pub const COST_OF_CHECKS: u64 = 4;

impl Limits {
    /// For a problem that states none.
    pub const USUAL: Limits = Limits { seconds: 2.0, megabytes: 256, output_bytes: 100 << 20 };
    /// For a problem's own programs. They are not being judged, so this only has to end a hang.
    pub const GENEROUS: Limits = Limits { seconds: 30.0, megabytes: 4096, ..Limits::USUAL };

    /// The most that a program may write to files. A low limit on its output does not lower this.
    pub fn file_bytes(self) -> u64 {
        self.output_bytes.max(Limits::USUAL.output_bytes)
    }

    /// A program that neither works nor ends for so long is stopped.
    pub fn idle_seconds(self) -> f64 {
        3.0 * self.seconds + 2.0
    }

    pub fn times(self, factor: u64) -> Limits {
        Limits {
            seconds: self.seconds * factor as f64,
            megabytes: self.megabytes.saturating_mul(factor),
            ..self
        }
    }
}

/// What a problem says of its limits. The usual ones hold where it says nothing.
#[derive(Clone, Copy, Default)]
pub struct StatedLimits {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub output_bytes: Option<u64>,
    /// Some languages get more time and memory, as on Baekjoon.
    pub has_extras: Option<bool>,
    /// Some never get very little memory, as on testcase-ac.
    pub has_memory_floor: Option<bool>,
}

impl StatedLimits {
    /// These limits, and those of `others` where these are silent.
    pub fn or(self, others: StatedLimits) -> StatedLimits {
        StatedLimits {
            seconds: self.seconds.or(others.seconds),
            megabytes: self.megabytes.or(others.megabytes),
            output_bytes: self.output_bytes.or(others.output_bytes),
            has_extras: self.has_extras.or(others.has_extras),
            has_memory_floor: self.has_memory_floor.or(others.has_memory_floor),
        }
    }

    pub fn for_language(self, language: Option<&Language>) -> Limits {
        let mut limits = Limits {
            seconds: self.seconds.unwrap_or(Limits::USUAL.seconds),
            megabytes: self.megabytes.unwrap_or(Limits::USUAL.megabytes),
            output_bytes: self.output_bytes.unwrap_or(Limits::USUAL.output_bytes),
        };
        if let Some(Language { seconds, megabytes, .. }) =
            language.filter(|_| self.has_extras != Some(false))
        {
            limits.seconds = limits.seconds * seconds.times as f64 + seconds.plus as f64;
            limits.megabytes =
                limits.megabytes.saturating_mul(megabytes.times).saturating_add(megabytes.plus);
        }
        if let Some(language) = language.filter(|_| self.has_memory_floor == Some(true)) {
            limits.megabytes = limits.megabytes.max(language.least_megabytes);
        }
        limits
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // Whole milliseconds hide the noise of multiplying floats.
        write!(formatter, "{} s and {} MB", (self.seconds * 1e3).round() / 1e3, self.megabytes)
    }
}
