//! What decides whether an output is right.

use super::helper::Helper;
use crate::checker::{Attempt, Call, Decision, Protocol};
use crate::run::runner::Runner;
use anyhow::{Context, Result};

/// A checker or an interactor.
#[derive(Clone)]
pub struct Decider {
    pub helper: Helper,
    pub protocol: Protocol,
}

impl Decider {
    pub fn testlib(helper: Helper) -> Decider {
        Decider { helper, protocol: Protocol::Testlib }
    }

    pub fn call(&self, attempt: Attempt, flags: &[String]) -> Result<Call> {
        Call::new(self.helper.program()?, self.protocol, attempt, flags)
    }

    /// Runs it as a checker. `flags` are what a package says for this case.
    pub fn check(&self, attempt: Attempt, flags: &[String]) -> Result<Decision> {
        let call = self.call(attempt, flags)?;
        let runner = Runner::new()?;
        runner.set_input(if self.protocol == Protocol::Kattis { attempt.output } else { b"" })?;
        let run = runner.run(&call.program, self.helper.limits);
        call.decision("checker", &run.with_context(|| format!("{} failed", self.helper.title()))?)
    }
}
