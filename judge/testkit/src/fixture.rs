use judge_core::build::Program;
use judge_core::cases;
use judge_core::problem::locate;
use judge_core::verdict::Verdict;
use judge_core::{fixture, metadata};
use pretty_assertions::assert_eq;
use std::path::Path;

/// Runs `binary` on a fixture, asserts the answer in its `.out` or a refusal, and gives a report to snapshot.
pub fn run_fixture(binary: &str, input: &Path) -> String {
    let name = input.display();
    let beside = std::path::absolute(input).unwrap().with_file_name("");
    let has_metadata = beside.join(metadata::FILE).exists();
    let folder = fixture::problem_folder(input).filter(|_| !has_metadata).unwrap_or(&beside);
    let judged = locate::in_folder(folder, None).and_then(|problem| {
        let submission = fixture::submission(problem, Program::command(vec![binary.into()]), true)?;
        let (test, trial) = fixture::run(&submission, &cases::case_of(input)?)?;
        Ok((fixture::report_on(&submission, &test, &trial), test, trial))
    });
    let (report, test, trial) = judged.unwrap_or_else(|error| panic!("{name}: {error:#}"));
    // A snapshot alone could bless a wrong answer.
    assert!(trial.verdict != Verdict::NotChecked, "{name}: it needs its answer in a .out file");
    assert!(
        !trial.verdict.is_failure(),
        "{name}: {}: {}",
        trial.verdict.name(),
        trial.detail(&test)
    );
    if cases::is_invalid(input) {
        assert_eq!(
            trial.stderr.lines().count(),
            1,
            "{name} must give one message: {}",
            trial.stderr
        );
    }
    report
}

/// The path of a fixture below its problem's folder. insta's own name changes with the other files.
pub fn fixture_name(input: &Path) -> String {
    let below = input.strip_prefix(fixture::problem_folder(input).unwrap()).unwrap();
    below.to_string_lossy().replace(['/', '\\'], "__")
}
