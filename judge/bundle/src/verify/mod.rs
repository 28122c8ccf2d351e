//! Proves a bundle before it is handed over, in a scratch folder away from the workspace.

use crate::fit::Form;
use crate::link::solution::Solution;
use crate::read::advice::advice_on_output;
use crate::rustc::{Messages, Rustc, CHECK};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_core::build::Program;
use judge_core::language::RUST;
use judge_core::parallel::in_parallel;
use judge_core::problem::locate;
use judge_core::source::Source;
use judge_core::text::say;
use judge_core::verdict::Verdict;
use judge_core::{cases, fixture};
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use tempfile::TempDir;

const OTHER_ANSWERS: &str =
    "\nif another answer may be right too, put a checker such as checker.py \
    beside the fixtures, or skip them with --no-verify";

pub struct Verifier<'a> {
    pub source: &'a Source,
    pub solution: &'a Solution,
    pub rustc: &'a Rustc,
    /// The solution under each other setting of its `cfg`s.
    pub other_settings: &'a [String],
    /// The folder of the cases that the program must pass. With none, the file is only checked.
    pub fixtures: Option<&'a Path>,
}

/// A bundle that went through rustc, with or without errors.
pub struct Build {
    folder: TempDir,
    pub messages: Messages,
}

impl Verifier<'_> {
    /// Compiles `form` as the judge does, and checks its other settings meanwhile.
    pub fn compile(&self, form: &Form) -> Result<Build> {
        let mut jobs = vec![(&*form.start, self.fixtures.is_none().then_some(CHECK))];
        jobs.extend(self.other_settings.iter().map(|start| (start.as_str(), Some(CHECK))));
        let end = [&form.bfs_core, self.solution.judges_part()].concat();
        let rustc = self.rustc;
        let done = in_parallel(&jobs, |(start, flag)| {
            let folder = tempfile::tempdir()?;
            anyhow::Ok((
                rustc.run(folder.path(), &[start, end.as_str()].concat(), flag.as_slice())?,
                folder,
            ))
        });
        let mut done: Vec<_> = done.into_iter().try_collect()?;
        let (mut messages, folder) = done.remove(0);
        messages.errors.extend(done.into_iter().flat_map(|(other, _)| other.errors));
        Ok(Build { folder, messages })
    }

    /// Runs the fixtures through the program of `build`.
    pub fn run_fixtures(&self, build: &Build) -> Result<()> {
        let Some(folder) = self.fixtures else { return Ok(()) };
        let cases = cases::stored_in(folder)?;
        if cases.is_empty() {
            say(format!("warning: {} has no fixtures, so the file was not run", folder.display()));
            return Ok(());
        }
        let built = build.folder.path().join(format!("bundle{EXE_SUFFIX}"));
        let program = Program { language: Some(&RUST), ..Program::command(vec![built.into()]) };
        let mut problem = locate::in_folder(folder, None)?;
        problem.judge = Some(self.rustc.judge);
        let is_compared = problem.checkers().is_empty() && problem.interactor.is_none();
        let mut submission = fixture::submission(problem, program, false)?;
        submission.advice = advice_on_output(self.source);
        for case in &cases {
            let name = case.input.display();
            let (test, trial) =
                fixture::run(&submission, case).with_context(|| format!("fixture {name}"))?;
            if trial.verdict == Verdict::NotChecked {
                say(format!("warning: {name} has no answer, so its output was not checked"));
            } else if trial.verdict.is_failure() {
                let advice = if is_compared && trial.verdict == Verdict::WrongAnswer {
                    OTHER_ANSWERS
                } else {
                    ""
                };
                bail!("fixture {name}: {}: {}{advice}", trial.verdict.name(), trial.detail(&test));
            }
        }
        Ok(())
    }
}
