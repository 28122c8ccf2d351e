//! A Rust solution, as `test`, `hunt` and `run` build it.

use crate::cut::probe::{refusal, Refusal};
use crate::cut::{cut, Draft, EXTERN};
use crate::link::link;
use crate::read::Graph;
use anyhow::Result;
use judge_core::build::{CompileError, Recipe};
use judge_core::judges::Judge;
use judge_core::progress;
use judge_core::source::Source;
use std::path::{Path, PathBuf};

/// How `test` and `hunt` build the Rust solution `source` for `judge`. For a named judge, that is the
/// single file, and what `bundle` would refuse is a compile error.
pub fn for_judge(mut source: Source, judge: &'static Judge) -> Result<Source> {
    if !judge.is_named() {
        let files = files_of(&source);
        if let Source::File(recipe) = &mut source {
            add_modules(recipe, &files);
        }
        return Ok(source);
    }
    let _wait = progress::spinner(format!("checking {} for {}", source.name(), judge.title));
    let linked = Graph::of(&source).and_then(|graph| link(graph, judge)).map_err(refusal);
    let Draft { solution, bfs_core, rustc } =
        linked.and_then(|linked| cut(linked, judge)).map_err(|error| match error.downcast() {
            Ok(Refusal(messages)) => CompileError { source: source.name().into(), messages }.into(),
            Err(error) => error,
        })?;
    let recipe = Recipe {
        origins: solution.code.origins_of_lines(),
        checks: source.checks(),
        source: source.file().unwrap_or_default(),
        ..rustc.recipe(solution.code.text + bfs_core.as_ref().map_or("", |_| EXTERN))
    };
    Ok(Source::File(bfs_core.map_or(Ok(recipe.clone()), |library| library.added_to(&recipe))?))
}

/// The files of a Rust solution, without its libraries. If the code cannot be read, rustc says why.
pub fn files_of(source: &Source) -> Vec<PathBuf> {
    let crates = Graph::without_libraries(source).map(|graph| graph.crates).unwrap_or_default();
    crates.iter().flat_map(|part| part.code.files()).map(PathBuf::from).collect()
}

/// A file is built in a folder of its own, so the other `files` of its crate must come along.
fn add_modules(recipe: &mut Recipe, files: &[PathBuf]) {
    let folder = files.first().map(PathBuf::as_path).and_then(Path::parent).unwrap_or("".as_ref());
    for file in files.iter().skip(1) {
        let below =
            file.strip_prefix(folder).ok().filter(|below| below.iter().all(|part| part != ".."));
        recipe.companions.extend(below.map(|below| (below.into(), file.into())));
    }
}
