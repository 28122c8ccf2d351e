//! The files of a new solution.

use super::place::Place;
use itertools::Itertools;
use judge_core::fixture::report;
use judge_core::metadata::{self, Metadata};
use judge_core::text::lines;

/// A file of `judge/template/`. Its words in capitals are to be filled in.
macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../../template/", $name, ".txt"))
    };
}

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

/// A path from the root of the place, and its text.
pub type File = (String, String);

/// A solution to fill in. The statement's texts go in last and as literals, so they stay text.
pub fn skeleton(
    place: &Place,
    problem: &str,
    Statement { metadata, samples, .. }: &Statement,
) -> Vec<File> {
    let title = [&metadata.title, &metadata.link].into_iter().flatten().join("\n");
    let solve = match metadata.is_interactive {
        true => template!("interactive.rs"),
        false => template!("skeleton.rs"),
    };
    let solve = fill(solve, problem).replacen("TITLE", &format!("{title:?}"), 1);
    let files = format!("{:?}", (&metadata.files.input, &metadata.files.output));
    let (main, plain) = match metadata.files.input.is_some() || metadata.files.output.is_some() {
        true => (template!("main-with-files.rs"), template!("plain-with-files.rs")),
        false if metadata.is_interactive => {
            (template!("main.rs"), template!("plain-interactive.rs"))
        }
        false => (template!("main.rs"), template!("plain.rs")),
    };
    let library = library_path(place, problem);
    let [main, plain] = [main, plain]
        .map(|text| text.replace("LIBRARY::", &library).replace("NAMED_FILES", &files));
    let without_library = (!place.has_library).then_some(plain);
    let sources = match place.template.clone().or(without_library) {
        Some(main) => Sources { solve: None, main },
        None => Sources { solve: Some(solve), main },
    };
    let mut files = files_of(place, problem, sources, samples);
    files.push((format!("fixtures/{problem}/{}", metadata::FILE), metadata.to_yaml()));
    let interactor = template!("interactor.py");
    files.extend(
        metadata
            .is_interactive
            .then(|| (format!("fixtures/{problem}/interactor.py"), interactor.into())),
    );
    files
}

struct Sources {
    /// The function that `main` runs, unless `main` is a whole program.
    solve: Option<String>,
    main: String,
}

fn files_of(
    place: &Place,
    problem: &str,
    Sources { solve, main }: Sources,
    samples: &[Sample],
) -> Vec<File> {
    let mut files = Vec::new();
    for sample in samples {
        let fixture = format!("fixtures/{problem}/{}", sample.name);
        files.push((format!("{fixture}.in"), sample.input.clone()));
        files.push((format!("{fixture}.out"), sample.answer.clone()));
    }
    if !place.is_checkout() {
        files.push((place.source_of(problem), solve.into_iter().chain([main]).join("\n")));
        return files;
    }
    let test = template!("fixtures.rs")
        .replace("SOURCE_FILE", if solve.is_some() { "lib.rs" } else { "main.rs" });
    files.push((format!("{problem}/Cargo.toml"), fill(template!("Cargo.toml"), problem)));
    files.push((format!("{problem}/src/main.rs"), main));
    files.push((format!("{problem}/tests/fixtures.rs"), fill(&test, problem)));
    files.extend(solve.map(|solve| (format!("{problem}/src/lib.rs"), solve)));
    files.extend(samples.iter().map(|sample| snapshot(problem, sample)));
    // The workspace finds a crate by this folder.
    files.extend(
        samples.is_empty().then(|| (format!("{problem}/tests/snapshots/.gitkeep"), String::new())),
    );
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

/// What comes before `solve` in `main`. Outside the checkout, the two are in one file.
fn library_path(place: &Place, problem: &str) -> String {
    match place.is_checkout() {
        true => format!("{}::", problem.replace('-', "_")),
        false => String::new(),
    }
}

fn fill(template: &str, problem: &str) -> String {
    template.replace("PROBLEM", problem)
}
