//! Runs each example on `fixtures/examples/NAME/`, whose answers were worked out by reasoning.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// `cargo test` builds the examples in `folder`, but not if it is given one test program to run.
fn build_unless_fresh(folder: &Path, sources: &[PathBuf]) {
    let changed = |file: &Path| file.metadata().and_then(|own| own.modified()).ok();
    let library = judge_core::cases::files_in("../src".as_ref(), usize::MAX).unwrap();
    let library_changed = library.iter().map(|file| changed(file)).max().flatten();
    let is_fresh = |source: &PathBuf| {
        changed(&program_of(source, folder)) >= changed(source).max(library_changed)
    };
    if !sources.iter().all(is_fresh) {
        let profile = if folder.ends_with("release/examples") { "release" } else { "test" };
        let arguments = ["build", "--package=bfs-core", "--examples", "--profile", profile];
        assert!(Command::new(env!("CARGO")).args(arguments).status().unwrap().success());
    }
}

fn program_of(source: &Path, folder: &Path) -> PathBuf {
    folder.join(source.file_name().unwrap()).with_extension(EXE_EXTENSION)
}

#[test]
fn each_example_answers_its_fixtures() {
    let built = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let sources = files("../examples".as_ref(), "rs");
    assert!(!sources.is_empty());
    build_unless_fresh(&built, &sources);
    for source in sources {
        let name = source.file_stem().unwrap().to_str().unwrap();
        let program = program_of(&source, &built);
        let inputs = files(&Path::new("../../fixtures/examples").join(name), "in");
        assert!(!inputs.is_empty(), "{name} has no fixtures");
        for input in inputs {
            // This asserts the exit status and the answer.
            testkit::run_fixture(program.to_str().unwrap(), &input);
        }
    }
}
