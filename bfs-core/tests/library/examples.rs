//! Runs each example on `fixtures/examples/NAME/`, whose answers were worked out by reasoning.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

#[test]
fn each_example_answers_its_fixtures() {
    // `cargo test` builds the examples beside the folder of this program.
    let built = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let sources = files("examples".as_ref(), "rs");
    assert!(!sources.is_empty());
    for source in sources {
        let name = source.file_stem().unwrap().to_str().unwrap();
        let program = built.join(format!("{name}{EXE_SUFFIX}"));
        assert!(program.exists(), "{name} is not built: run `cargo test -p bfs-core`");
        let inputs = files(&Path::new("../fixtures/examples").join(name), "in");
        assert!(!inputs.is_empty(), "{name} has no fixtures");
        for input in inputs {
            // This asserts the exit status and the answer.
            testkit::run_fixture(program.to_str().unwrap(), &input);
        }
    }
}
