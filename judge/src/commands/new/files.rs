//! The files of a new crate.

use anyhow::Result;
use itertools::Itertools;
use judge_core::fixture::report;
use judge_core::metadata::{self, Metadata};
use judge_core::text::lines;

/// What is known of a problem before it is solved.
#[derive(Default)]
pub struct Statement {
    pub metadata: Metadata,
    pub samples: Vec<Sample>,
    /// It is a fetched problem with no right solution, so its generators are of no use as they are.
    pub lacks_reference: bool,
}

pub struct Sample {
    /// A plain file name, without its extension.
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// A path from the workspace's root, and its text.
pub type File = (String, String);

/// A crate that solves a maze, for a problem of which nothing is known.
pub fn working_example(problem: &str) -> Vec<File> {
    let sample = Sample {
        name: "example".into(),
        input: "3 4\n1011\n1110\n0011\n".into(),
        answer: "6\n".into(),
    };
    let lib = fill(include_str!("../../template/lib.rs.txt"), problem);
    let main = fill(include_str!("../../template/main.rs.txt"), problem);
    let test = fill(include_str!("../../template/fixtures.rs.txt"), problem);
    crate_of(problem, [lib, main, test], &[sample])
}

/// A crate to fill in. The statement's texts go in last and as literals, so they stay text.
pub fn skeleton(
    problem: &str,
    Statement { metadata, samples, .. }: &Statement,
) -> Result<Vec<File>> {
    let title = [&metadata.title, &metadata.link].into_iter().flatten().join("\n");
    let lib = fill(include_str!("../../template/skeleton.rs.txt"), problem);
    let lib = lib.replacen("TITLE", &format!("{title:?}"), 1);
    let main = match (&metadata.files.input, &metadata.files.output) {
        (None, None) => fill(include_str!("../../template/main.rs.txt"), problem),
        files => fill(include_str!("../../template/main-with-files.rs.txt"), problem).replacen(
            "NAMED_FILES",
            &format!("{files:?}"),
            1,
        ),
    };
    let test = fill(include_str!("../../template/skeleton-fixtures.rs.txt"), problem);
    let mut files = crate_of(problem, [lib, main, test], samples);
    files.push((format!("fixtures/{problem}/{}", metadata::FILE), metadata.to_yaml()?));
    Ok(files)
}

fn crate_of(problem: &str, [lib, main, test]: [String; 3], samples: &[Sample]) -> Vec<File> {
    let mut files = vec![
        (
            format!("{problem}/Cargo.toml"),
            fill(include_str!("../../template/Cargo.toml.txt"), problem),
        ),
        (format!("{problem}/src/lib.rs"), lib),
        (format!("{problem}/src/main.rs"), main),
        (format!("{problem}/tests/fixtures.rs"), test),
    ];
    // The workspace finds a crate by this folder.
    files.extend(
        samples.is_empty().then(|| (format!("{problem}/tests/snapshots/.gitkeep"), String::new())),
    );
    for sample in samples {
        let fixture = format!("fixtures/{problem}/{}", sample.name);
        files.push((format!("{fixture}.in"), sample.input.clone()));
        files.push((format!("{fixture}.out"), sample.answer.clone()));
        files.push(snapshot(problem, sample));
    }
    files
}

/// The snapshot that a right solution gives for `sample`.
pub fn snapshot(problem: &str, Sample { name, input, answer }: &Sample) -> File {
    let header = format!("source: {problem}/tests/fixtures.rs\nexpression: report\ninput_file: fixtures/{problem}/{name}.in");
    let expected = report(input, &lines(answer).join("\n"), "");
    (
        format!("{problem}/tests/snapshots/fixtures__fixture@{name}.in.snap"),
        format!("---\n{header}\n---\n{expected}"),
    )
}

/// `PROBLEM` stands for the crate's name, and `LIBRARY` for that name in code.
fn fill(template: &str, problem: &str) -> String {
    template.replace("PROBLEM", problem).replace("LIBRARY", &problem.replace('-', "_"))
}
