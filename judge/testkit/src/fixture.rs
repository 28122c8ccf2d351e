use judge_core::build::Program;
use judge_core::cases;
use judge_core::fixture::{self, FixtureRules};
use pretty_assertions::assert_eq;
use std::path::Path;

/// Runs `binary` on a fixture, asserts the answer in its `.out` or a refusal, and gives a report to snapshot.
pub fn run_fixture(binary: &str, input: &Path) -> String {
    let name = input.display();
    let beside = std::path::absolute(input).unwrap().with_file_name("");
    let folder = fixture::problem_folder(input).unwrap_or(&beside);
    // A snapshot alone could bless a wrong answer.
    let passed = FixtureRules::of(folder, true)
        .and_then(|rules| {
            rules.check(&Program::command(vec![binary.into()]), &cases::case_of(input)?)
        })
        .unwrap_or_else(|error| panic!("{name}: {error:#}"));
    if cases::is_invalid(input) {
        assert_eq!(
            passed.stderr.lines().count(),
            1,
            "{name} must give one message: {}",
            passed.stderr
        );
    }
    passed.report
}

/// The path of a fixture below its problem's folder. insta's own name changes with the other files.
pub fn fixture_name(input: &Path) -> String {
    let below = input.strip_prefix(fixture::problem_folder(input).unwrap()).unwrap();
    below.to_string_lossy().replace(['/', '\\'], "__")
}
