//! The limits that the user or a built-in problem states.

use anyhow::{ensure, Result};
use judge_builtin::rules::Rules;
use judge_core::limits::Limits;

/// As the statement of a built-in problem gives them.
pub fn stated_limits(problem: &dyn Rules) -> Limits {
    Limits {
        seconds: problem.time_limit_seconds(),
        megabytes: problem.memory_limit_megabytes(),
        ..Limits::USUAL
    }
}

#[derive(clap::Args)]
pub struct LimitFlags {
    /// The CPU time for one input, in every language [default: the problem's limit, plus the language's extra time]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// The peak memory for one input, in every language [default: the problem's limit, plus the language's extra memory]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
}

impl LimitFlags {
    pub fn names_time(&self) -> bool {
        self.time_limit.is_some()
    }

    pub fn or(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.time_limit.unwrap_or(usual.seconds),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
            ..usual
        }
    }
}

pub fn seconds(text: &str) -> Result<f64> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0 && seconds <= 1e6, "expected more than 0 seconds, and at most a million");
    Ok(seconds)
}
