//! Step 5: compiles the file and runs it, in a scratch folder away from the workspace.

use crate::cut::Draft;
use crate::fit::Form;
use crate::read::advice::advice_on_output;
use crate::rustc::{has_code, CHECK};
use anyhow::{bail, Context, Result};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use judge_core::build::Program;
use judge_core::fixture;
use judge_core::judges::Judge;
use judge_core::language::RUST;
use judge_core::parallel::in_parallel;
use judge_core::problem::parts::Problem;
use judge_core::source::Source;
use judge_core::text::say;
use judge_core::verdict::Verdict;
use std::env::consts::EXE_SUFFIX;
use tempfile::TempDir;

const OTHER_ANSWERS: &str =
    "\nif another answer may be right too, put a checker such as checker.py \
    beside the fixtures, or skip them with --no-verify";

/// A bundle that went through rustc.
pub struct Build {
    folder: TempDir,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<String>,
}

/// Compiles `form` as the judge does, and checks the solution's `other_settings` meanwhile. Only a
/// file that `is_run` is optimised and linked.
pub fn compile(
    draft: &Draft,
    form: &Form,
    other_settings: &[String],
    is_run: bool,
) -> Result<Build> {
    let folder = tempfile::tempdir()?;
    let end = [&form.bfs_core, draft.solution.judges_part()].concat();
    let starts = [&form.start].into_iter().chain(other_settings).enumerate().collect_vec();
    let rustc = &draft.rustc;
    let said = in_parallel(&starts, |&(number, start)| match [start, &*end].concat() {
        text if number == 0 && is_run => rustc.run(folder.path(), &text, &[]),
        text => rustc.run(tempfile::tempdir()?.path(), &text, &[CHECK]),
    });
    let said: Vec<_> = said.into_iter().try_collect()?;
    // The probe has named those at the user's own lines.
    let others = said[0].warnings.iter().filter(|warning| !has_code(warning, "unused_must_use"));
    let warnings =
        others.filter_map(|other| Some(other.rendered.as_ref()?.trim_end().into())).collect();
    Ok(Build { folder, warnings, errors: said.into_iter().flat_map(|said| said.errors).collect() })
}

impl Build {
    /// Runs the fixtures of `problem`.
    pub fn run_cases(
        &self,
        problem: Problem,
        source: &Source,
        judge: &'static Judge,
    ) -> Result<()> {
        let built = self.folder.path().join(format!("bundle{EXE_SUFFIX}"));
        let program = Program { language: Some(&RUST), ..Program::command(vec![built.into()]) };
        let is_compared = problem.checkers().is_empty() && problem.interactor.is_none();
        let cases = fixture::cases_of(&problem)?;
        let mut submission =
            fixture::submission(Problem { judge: Some(judge), ..problem }, program, false)?;
        submission.advice = advice_on_output(source);
        for case in &cases {
            let name = case.input.display();
            let (test, trial) =
                fixture::run(&submission, case).with_context(|| format!("fixture {name}"))?;
            if trial.verdict == Verdict::NotChecked {
                say(format!("warning: {name} has no answer, so its output was not checked"));
            } else if trial.verdict.is_failure() {
                let may_be_right = is_compared && trial.verdict == Verdict::WrongAnswer;
                let advice = if may_be_right { OTHER_ANSWERS } else { "" };
                bail!("fixture {name}: {}: {}{advice}", trial.verdict.name(), trial.detail(&test));
            }
        }
        Ok(())
    }
}
