//! A solution that is known to suit a judge, before bfs-core is added to it.

use crate::crates;
use crate::graph::Graph;
use crate::library::index::{Index, IMPORT};
use crate::library::users;
use crate::link::link;
use crate::probe::{probe, Findings, Refusal};
use crate::rustc::Rustc;
use crate::solution::Solution;
use crate::syntax::{is_word, starts_macro_call, walk};
use anyhow::Result;
use judge_core::build::{library, Checks, CompileError, Recipe};
use judge_core::judges::Judge;
use judge_core::source::Source;
use quote::ToTokens;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Gives a solution the real bfs-core, as a crate.
const EXTERN: &str = "\nextern crate bfs_core;\n";

pub(crate) struct Draft {
    /// With the parts of the user's own libraries that it uses.
    pub solution: Solution,
    /// The lib.rs of bfs-core and its index, if the solution uses that.
    pub root: Option<PathBuf>,
    pub index: Option<Index>,
    /// Compiles as the judge does, with the judge's crates.
    pub rustc: Rustc,
    pub findings: Findings,
}

impl Draft {
    /// Only a bundle needs one that `is_thorough`.
    pub fn of(source: &Source, judge: &'static Judge, is_thorough: bool) -> Result<Draft> {
        let refusal = |error: anyhow::Error| Refusal(format!("{error:#}"));
        let graph = Graph::of(source).map_err(refusal)?;
        let root = graph
            .uses_bfs_core()
            .then(|| graph.bfs_core.clone().map_or_else(library::usual_root, Ok));
        let root = root.transpose()?;
        let index = root.as_deref().map(Index::of).transpose()?;
        let (code, libraries) =
            link(&graph, index.as_ref().map_or("", |index| &index.text)).map_err(refusal)?;
        let mut solution = Solution::new(code, &graph).map_err(refusal)?;
        let other_crates = Vec::from_iter(graph.other_crates);
        let mut rustc = Rustc {
            judge,
            edition: solution.edition,
            has_main: solution.has_main(),
            flags: Vec::new(),
        };
        if !libraries.text.is_empty() {
            let built =
                root.as_deref().map(|root| library::build(root, Checks::None)).transpose()?;
            rustc.flags = crates::build(&other_crates, judge)?;
            rustc.flags.extend(built.as_ref().map(library::extern_flag));
            let end = [solution.judges_part(), built.as_ref().map_or("", |_| EXTERN)].concat();
            solution.add(&users::cut(&solution, &libraries, &rustc, &end)?)?;
        }
        rustc.flags =
            crates::build(&solution.require_only(judge, &other_crates).map_err(refusal)?, judge)?;
        let mut with_marks = rustc.clone();
        with_marks.flags.extend(index.as_ref().map(Index::extern_flag));
        let end = [solution.judges_part(), index.as_ref().map_or("", |_| IMPORT)].concat();
        let findings = probe(&solution, &with_marks, &end, is_thorough)?;
        rustc.edition = findings.edition;
        let index = index.filter(|_| solution.needs_library());
        Ok(Draft { solution, root, index, rustc, findings })
    }
}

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
    let Draft { solution, root, rustc, .. } =
        Draft::of(&source, judge, false).map_err(|error| match error.downcast() {
            Ok(Refusal(messages)) => CompileError { source: source.name().into(), messages }.into(),
            Err(error) => error,
        })?;
    let recipe = Recipe {
        origins: solution.code.origins_of_lines(),
        text: Some(solution.code.text + root.as_ref().map_or("", |_| EXTERN)),
        language: Some(rustc.edition.language()),
        checks: source.checks(),
        flags: judge.flags.iter().map(OsString::from).chain(rustc.flags).collect(),
        ..Recipe::of(&source.file().unwrap_or_default())
    };
    Ok(Source::File(root.map_or(Ok(recipe.clone()), |root| library::added_to(&recipe, &root))?))
}

/// The files of a Rust solution, without its libraries. If the code cannot be read, rustc says why.
pub fn files_of(source: &Source) -> Vec<PathBuf> {
    let crates = Graph::without_libraries(source).map(|graph| graph.crates).unwrap_or_default();
    crates.iter().flat_map(|part| part.code.files()).map(PathBuf::from).collect()
}

/// A likely cause of a failure, if the solution mixes the `output` of `run` with what ignores its buffer.
pub fn advice_on_output(source: &Source) -> Option<String> {
    let graph = Graph::without_libraries(source).ok().filter(Graph::uses_bfs_core)?;
    let mut advice = None;
    let mut mentions_of_output = 0;
    for part in &graph.crates {
        walk(part.syntax.to_token_stream(), &mut |_, token, after| {
            mentions_of_output += usize::from(is_word(token, "output"));
            let cause = match &*token.to_string() {
                "print" | "println" if starts_macro_call(after) => {
                    "prints before the text that waits in `output`; write `writeln!(output, ..)?`"
                }
                "exit" if after.first().is_some_and(|next| next.to_string().starts_with('(')) => {
                    "loses the text that waits in `output`; write `stop(output)`"
                }
                _ => return,
            };
            let place = part.code.place(crate::code::range(token).start);
            advice.get_or_insert(format!("this may be the cause: `{token}` at {place} {cause}"));
        });
    }
    // The first mention is the parameter.
    advice.filter(|_| mentions_of_output > 1)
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
