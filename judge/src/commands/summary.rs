//! The end of the report of `test`.

use crate::problem::interface::Test;
use crate::verdict::{Trial, Verdict};
use judge_core::limits::Limits;

#[derive(Default)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    /// Each with the name of its case.
    first_failure: Option<(Verdict, String)>,
    most_seconds: Option<(f64, String)>,
    most_megabytes: Option<(f64, String)>,
    most_bytes: Option<(f64, String)>,
}

impl Summary {
    pub fn add(&mut self, Test { name: case, input, .. }: &Test, trial: &Trial) {
        if trial.verdict == Verdict::Accepted {
            self.passed += 1;
        } else {
            self.failed += 1;
            self.first_failure.get_or_insert((trial.verdict, case.into()));
        }
        raise(&mut self.most_seconds, Some(trial.usage.seconds), case);
        raise(&mut self.most_megabytes, trial.usage.megabytes, case);
        raise(&mut self.most_bytes, Some(input.len() as f64), case);
    }

    pub fn largest_input(&self) -> Option<String> {
        self.most_bytes
            .as_ref()
            .map(|(bytes, case)| format!("largest input: {bytes} bytes, on {case}"))
    }

    /// The count comes last, where scripts look for it.
    pub fn lines(&self, limits: Limits) -> String {
        let verdict = match &self.first_failure {
            Some((verdict, case)) => verdict.coloured(format!("{} on {case}", verdict.name())),
            None => Verdict::Accepted.coloured(Verdict::Accepted.name().into()),
        };
        let mut lines = format!("verdict: {verdict}\n");
        if let Some((seconds, case)) = &self.most_seconds {
            lines += &format!(
                "slowest: {:.1} ms of {:.0} ms, on {case}\n",
                seconds * 1e3,
                limits.seconds * 1e3
            );
        }
        if let Some((megabytes, case)) = &self.most_megabytes {
            lines +=
                &format!("most memory: {megabytes:.1} MB of {} MB, on {case}\n", limits.megabytes);
        }
        lines + &format!("{} passed, {} failed", self.passed, self.failed)
    }
}

fn raise(most: &mut Option<(f64, String)>, amount: Option<f64>, case: &str) {
    if amount > most.as_ref().map(|&(most, _)| most) {
        *most = amount.map(|amount| (amount, case.into()));
    }
}
