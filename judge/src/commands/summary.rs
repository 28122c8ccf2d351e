//! The end of the report of `test`.

use crate::terminal::coloured;
use judge_core::limits::Limits;
use judge_core::problem::case::Test;
use judge_core::verdict::{Trial, Verdict};

#[derive(Default)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    /// A case has points that may not be the full score.
    is_scored: bool,
    /// The names of the cases that have no answer.
    unchecked: Vec<String>,
    /// Each with the name of its case.
    first_failure: Option<(Verdict, String)>,
    most_seconds: Option<(f64, String)>,
    most_megabytes: Option<(f64, String)>,
    most_bytes: Option<(f64, String)>,
}

impl Summary {
    pub fn add(&mut self, Test { name: case, input, .. }: &Test, trial: &Trial) {
        self.is_scored |= trial.verdict == Verdict::Scored;
        if matches!(trial.verdict, Verdict::Accepted | Verdict::Scored) {
            self.passed += 1;
        } else if trial.verdict == Verdict::NotChecked {
            self.unchecked.push(case.clone());
        } else {
            self.failed += 1;
            self.first_failure.get_or_insert((trial.verdict, case.into()));
        }
        raise(&mut self.most_seconds, Some(trial.usage.seconds), case);
        raise(&mut self.most_megabytes, trial.usage.megabytes, case);
        raise(&mut self.most_bytes, Some(input.len() as f64), case);
    }

    /// Its size in bytes, and its name.
    pub fn largest_input(&self) -> Option<(usize, &str)> {
        self.most_bytes.as_ref().map(|(bytes, case)| (*bytes as usize, case.as_str()))
    }

    pub fn is_accepted(&self) -> bool {
        self.failed == 0 && self.unchecked.is_empty() && !self.is_scored && self.passed > 0
    }

    /// All of it in one line, for a `file` that is accepted.
    pub fn line(&self, file: &str, limits: Limits) -> String {
        let verdict = coloured(Verdict::Accepted, Verdict::Accepted.name().into());
        let milliseconds = self.most_seconds.as_ref().map_or(0.0, |(seconds, _)| seconds * 1e3);
        let memory =
            self.most_megabytes.as_ref().map(|(megabytes, _)| format!(", {megabytes:.1} MB"));
        format!(
            "verdict: {verdict} ({file}); {} passed, in at most {milliseconds:.0} of {:.0} ms{}",
            self.passed,
            limits.seconds * 1e3,
            memory.unwrap_or_default()
        )
    }

    /// The count comes last, where scripts look for it.
    pub fn lines(&self, file: &str, limits: Limits) -> String {
        let verdict = match &self.first_failure {
            Some((verdict, case)) => coloured(*verdict, format!("{} on {case}", verdict.name())),
            None if self.is_scored => {
                coloured(Verdict::Scored, "scored; the full score is not known".into())
            }
            None if self.passed == 0 => {
                coloured(Verdict::NotChecked, Verdict::NotChecked.name().into())
            }
            None => coloured(Verdict::Accepted, Verdict::Accepted.name().into()),
        };
        let mut lines = format!("verdict: {verdict} ({file})\n");
        if let [first, others @ ..] = &self.unchecked[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" and {} more", others.len())
            };
            lines +=
                &format!("the output was not checked on {first}{more}, for lack of an answer\n");
        }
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
