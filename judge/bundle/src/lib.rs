//! One file from a solution and the library: the solution first, then `mod bfs_core`.
//!
//! | Step | Files |
//! |---|---|
//! | Find the crates, and read each as one text | `graph`, `read`, with `code` and `syntax` |
//! | Make them modules | `link`, with `relocate` and `exports`; the result is a `solution` |
//! | Cut the user's libraries, and prove the cut | `library`, `proof` |
//! | Ask rustc what the solution needs | `probe`, with `conditions`, `crates` and `editions` |
//! | Cut bfs-core to that | `library` |
//! | Make it fit | `fit`, with `layout` and `header` |
//! | Compile it and run it | `verify` |
//!
//! For a named judge, `test` and `hunt` take the first four steps too, in `draft`.

mod code;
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
use cut::draft::Draft;
use cut::prune::Pruner;
use fit::{header, Fitter};
use judge_core::judges::Judge;
use judge_core::source::Source;
use judge_core::text::say;
use rustc::rendered;
use std::path::Path;
use verify::Verifier;

pub struct Options<'a> {
    pub judge: &'static Judge,
    /// The largest file that is wanted, if not the judge's limit.
    pub max_bytes: Option<usize>,
    /// The folder of the cases that the file must pass.
    pub fixtures: Option<&'a Path>,
}

/// The bundle of `source`, once it has passed its verification.
pub fn make(source: &Source, Options { judge, max_bytes, fixtures }: Options) -> Result<String> {
    let Draft { solution, index, rustc, findings, .. } = Draft::of(source, judge, true)?;
    let solution = &solution;
    let header = &header::header(&findings.editions, findings.edition);
    let fitter = Fitter { solution, header, judge, max_bytes };
    let fixtures = fixtures.filter(|_| solution.has_main());
    let other_settings = &findings.other_settings;
    let verifier = Verifier { source, solution, rustc: &rustc, other_settings, fixtures };
    let mut pruner = index.as_ref().map(|index| Pruner::new(index, findings.demands));
    // This finds the smallest cut of bfs-core that rustc accepts.
    let (form, build) = loop {
        let form = fitter.best_form(pruner.as_ref().map(Pruner::library).as_ref())?;
        let build = verifier.compile(&form)?;
        let errors = &build.messages.errors;
        if errors.is_empty() {
            break (form, build);
        }
        let has_more = pruner.as_mut().is_some_and(|pruner| pruner.keep_more(errors));
        ensure!(has_more, "the file does not compile:\n{}", rendered(errors));
    };
    findings.warnings.iter().for_each(|warning| say(format!("warning: {warning}")));
    let others = build
        .messages
        .warnings
        .iter()
        .filter(|warning| !rustc::has_code(warning, "unused_must_use"));
    others.filter_map(|warning| warning.rendered.as_deref()).for_each(|text| say(text.trim_end()));
    fitter.require_fit(&source.name(), &form)?;
    verifier.run_fixtures(&build)?;
    if let ([only], [_, _]) = (&findings.editions[..], judge.editions) {
        say(format!("warning: {} suits only judges with edition {only}", source.name()));
    }
    if let Some(doubt) = judge.doubt {
        say(format!("warning: the file may not suit {}: {doubt}", judge.title));
    }
    Ok(header::sealed(&(form.start + &form.bfs_core)))
}
