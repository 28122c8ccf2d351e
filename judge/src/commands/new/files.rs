//! The files of a new solution.

use super::place::Place;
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

/// A path from the root of the place, and its text.
pub type File = (String, String);

/// A solution to a maze, for a problem of which nothing is known.
pub fn working_example(place: &Place, problem: &str) -> Vec<File> {
    let sample = Sample {
        name: "example".into(),
        input: "3 4\n1011\n1110\n0011\n".into(),
        answer: "6\n".into(),
    };
    let solve = fill(include_str!("../../../template/lib.rs.txt"), problem);
    let test = include_str!("../../../template/fixtures.rs.txt");
    files_of(place, problem, Sources { solve: Some(solve), main: MAIN.into(), test }, &[sample])
}

const MAIN: &str = include_str!("../../../template/main.rs.txt");

/// A solution to fill in. The statement's texts go in last and as literals, so they stay text.
pub fn skeleton(
    place: &Place,
    problem: &str,
    Statement { metadata, samples, .. }: &Statement,
) -> Vec<File> {
    let title = [&metadata.title, &metadata.link].into_iter().flatten().join("\n");
    let solve = match metadata.is_interactive {
        true => include_str!("../../../template/interactive.rs.txt"),
        false => include_str!("../../../template/skeleton.rs.txt"),
    };
    let solve = fill(solve, problem).replacen("TITLE", &format!("{title:?}"), 1);
    let main = match (&metadata.files.input, &metadata.files.output) {
        (None, None) => MAIN.into(),
        files => include_str!("../../../template/main-with-files.rs.txt").replacen(
            "NAMED_FILES",
            &format!("{files:?}"),
            1,
        ),
    };
    let without_library =
        (!place.has_library).then(|| include_str!("../../../template/plain.rs.txt").into());
    let test = include_str!("../../../template/skeleton-fixtures.rs.txt");
    let sources = match place.template.clone().or(without_library) {
        Some(main) => Sources { solve: None, main, test },
        None => Sources { solve: Some(solve), main, test },
    };
    let mut files = files_of(place, problem, sources, samples);
    files.push((format!("fixtures/{problem}/{}", metadata::FILE), metadata.to_yaml()));
    let interactor = include_str!("../../../template/interactor.py.txt");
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
    test: &'static str,
}

fn files_of(
    place: &Place,
    problem: &str,
    Sources { solve, main, test }: Sources,
    samples: &[Sample],
) -> Vec<File> {
    let mut files = Vec::new();
    for sample in samples {
        let fixture = format!("fixtures/{problem}/{}", sample.name);
        files.push((format!("{fixture}.in"), sample.input.clone()));
        files.push((format!("{fixture}.out"), sample.answer.clone()));
    }
    if !place.is_checkout() {
        // One file has what a crate has in two, and imports nothing twice.
        let alone = |solve: String| {
            let main = main.replace("LIBRARY::", "").replace("use bfs_core::Input;\n", "");
            format!("{solve}\n{}", main.replace("{BufWriter, Write}", "BufWriter"))
        };
        files.push((place.source_of(problem), solve.map_or(main.clone(), alone)));
        return files;
    }
    let test = if solve.is_some() { test.into() } else { test.replace("lib.rs", "main.rs") };
    let main = if solve.is_some() {
        main.replace("LIBRARY::", &format!("{}::", problem.replace('-', "_")))
    } else {
        main
    };
    files.push((
        format!("{problem}/Cargo.toml"),
        fill(include_str!("../../../template/Cargo.toml.txt"), problem),
    ));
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

fn fill(template: &str, problem: &str) -> String {
    template.replace("PROBLEM", problem)
}
