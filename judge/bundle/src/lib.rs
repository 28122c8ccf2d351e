//! One file from a solution and its libraries: the solution first, and `mod bfs_core` last.
//!
//! Each step is a folder. It takes the result of the step before it, and imports no later one.
//!
//! | Step | Result |
//! |---|---|
//! | `read` | The crates of the program, each as one text |
//! | `link` | Those crates as the modules of one file |
//! | `cut` | Only the parts of the libraries that the solution uses |
//! | `fit` | The most readable form that fits the judge's limit |
//! | `verify` | A file that has compiled, and has passed its cases |
//!
//! The steps share `code`, `syntax`, `paths`, `conditions` and `rustc`. For a named judge, `test` and
//! `hunt` take the first three steps too, in `judging`.

mod code;
mod conditions;
mod cut;
mod fit;
mod judging;
mod link;
mod paths;
mod read;
mod rustc;
mod syntax;
mod verify;

pub use fit::header::{is_bundle, is_unchanged_bundle};
pub use judging::{files_of, for_judge};
pub use read::advice::advice_on_output;

use anyhow::{ensure, Result};
use cut::{index::Index, probe::Probe, prune::Pruner, Draft};
use fit::{header, Fitter, Form};
use judge_core::build::{library::BfsCore, Recipe};
use judge_core::judges::Judge;
use judge_core::problem::parts::Problem;
use judge_core::progress;
use judge_core::source::Source;
use judge_core::text::say;
use rustc::rendered;

pub struct Options {
    pub judge: &'static Judge,
    /// The largest file that is wanted, if not the judge's limit.
    pub max_bytes: Option<usize>,
    /// A file that is too large gets only a warning.
    pub may_exceed: bool,
    /// The file must pass its stored cases.
    pub problem: Option<Problem>,
}

/// The bundle of `source` once it has passed its verification, as the text of a recipe that builds it.
pub fn make(source: &Source, options: Options) -> Result<Recipe> {
    let Options { judge, max_bytes, may_exceed, problem } = options;
    let _wait = progress::spinner(format!("bundling {}", source.name()));
    let draft = cut::cut(link::link(read::Graph::of(source)?, judge)?, judge)?;
    if problem.is_some() && !draft.solution.has_main() {
        say("warning: the file has no `main`, so it ran on no cases");
    }
    let problem = problem.filter(|_| draft.solution.has_main());
    let mut bfs_core = draft.bfs_core.clone();
    let (form, build) = loop {
        match attempt(&draft, bfs_core.as_ref(), max_bytes, problem.is_some())? {
            Some(compiled) => break compiled,
            None => bfs_core = bfs_core.map(|library| BfsCore { has_tiles: false, ..library }),
        }
    };
    form.require_fit(&source.name(), may_exceed)?;
    if bfs_core != draft.bfs_core && form.bfs_core.contains("mod queue") {
        say("note: the file is too large with the tiles, so it has the plain queue; `Wave` is slower there");
    }
    problem.map(|problem| build.run_cases(problem, source, judge)).transpose()?;
    if let Some(doubt) = judge.doubt {
        say(format!("warning: the file may not suit {}: {doubt}", judge.title));
    }
    Ok(draft.rustc.recipe(header::sealed(&(form.start + &form.bfs_core))))
}

/// The file with the smallest cut of `bfs_core` that rustc accepts, unless the tiles make it too large.
fn attempt(
    draft @ Draft { solution, rustc, .. }: &Draft,
    bfs_core: Option<&BfsCore>,
    max_bytes: Option<usize>,
    is_run: bool,
) -> Result<Option<(Form, verify::Build)>> {
    let index = bfs_core.map(Index::of).transpose()?;
    let probe = Probe::new(solution, rustc, index.as_ref());
    let uses = probe.uses()?;
    let mut editions = rustc.judge.editions.to_vec();
    editions.retain(|&other| {
        other == rustc.edition || probe.objections(other).is_ok_and(|errors| errors.is_empty())
    });
    let header = &header::header(&editions, rustc.edition);
    let fitter = Fitter { solution, header, judge: rustc.judge, max_bytes };
    let mut pruner = index.as_ref().map(|index| Pruner::new(index, uses.demands));
    loop {
        let form = fitter.best_form(pruner.as_ref().map(Pruner::library).as_ref())?;
        if !form.fits() && form.bfs_core.contains("mod simd") {
            return Ok(None);
        }
        let build = verify::compile(draft, &form, &uses.other_settings, is_run)?;
        if build.errors.is_empty() {
            uses.warnings.iter().for_each(|warning| say(format!("warning: {warning}")));
            build.warnings.iter().for_each(say);
            if editions.len() < rustc.judge.editions.len() {
                say(format!("warning: the file suits only judges with edition {}", rustc.edition));
            }
            return Ok(Some((form, build)));
        }
        let has_more = pruner.as_mut().is_some_and(|pruner| pruner.keep_more(&build.errors));
        ensure!(has_more, "the file does not compile:\n{}", rendered(&build.errors));
    }
}
