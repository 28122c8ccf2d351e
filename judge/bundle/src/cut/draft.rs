//! A solution that is known to suit a judge, before bfs-core is added to it.

use crate::cut::index::{Index, IMPORT};
use crate::cut::probe::{probe, Findings, Refusal};
use crate::cut::users;
use crate::link::link;
use crate::link::solution::Solution;
use crate::read::crates;
use crate::read::Graph;
use crate::rustc::Rustc;
use anyhow::Result;
use judge_core::build::{library, Checks};
use judge_core::judges::Judge;
use judge_core::source::Source;
use std::path::PathBuf;

/// Gives a solution the real bfs-core, as a crate.
pub const EXTERN: &str = "\nextern crate bfs_core;\n";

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
