//! One file from a problem crate and the library: the solution first, then `mod bfs_core`.

use crate::shorten::shorten;
use crate::verify::Build;
use crate::workspace::{root_of, Workspace};
use crate::{library, solution};
use anyhow::{Context, Result};
use cargo_metadata::Target;

/// Codeforces takes no more bytes than this.
const MOST_BYTES: usize = 64_000;

const HEADER: &str =
    "// This file needs Rust edition 2021 or 2024: rustc --edition 2021 -O FILE\n\n";

#[derive(Clone, Copy)]
pub enum Verification {
    RunFixtures,
    CompileOnly,
}

/// The bundle of `problem`, once it has passed its verification.
pub fn make(workspace: &Workspace, problem: &str, verification: Verification) -> Result<String> {
    let make = || -> Result<String> {
        let bundle = assemble(workspace, problem)?;
        let build = Build::new(&bundle)?;
        match verification {
            Verification::RunFixtures => {
                build.run_fixtures(&workspace.root().join("fixtures").join(problem))?
            }
            Verification::CompileOnly => build.check()?,
        }
        Ok(bundle)
    };
    let bundle = make().with_context(|| format!("cannot bundle {problem}"))?;
    if bundle.len() > MOST_BYTES {
        eprintln!("warning: {problem} is {} bytes, and some judges take only 64,000", bundle.len());
    }
    Ok(bundle)
}

/// The library gives up its layout and comments, and then its private names, only as far as it must.
fn assemble(workspace: &Workspace, problem: &str) -> Result<String> {
    let solution = solution::as_one_text(workspace.package(problem)?)?;
    let root = root_of(workspace.package("bfs-core")?, Target::is_lib)
        .context("bfs-core has no library")?;
    let library = library::reached_by(&solution, root)?;
    if library.trim().is_empty() && !solution.contains("bfs_core") {
        return Ok(format!("{HEADER}{solution}"));
    }
    let with_library = |name: &str, library: &str| {
        let comment = "// The parts of the bfs-core library that the solution can reach.";
        let attributes = "#[rustfmt::skip]\n#[allow(nonstandard_style, unused)]";
        format!("{HEADER}{solution}\n{comment}\n{attributes}\nmod {name} {{\n{library}}}\n")
    };
    let mut bundle = with_library("bfs_core", &library);
    if bundle.len() > MOST_BYTES {
        bundle = with_library("bfs_core", &library::compact(&library)?);
    }
    if bundle.len() > MOST_BYTES {
        // The module's own name is in many paths, so it gets a short one too.
        let short = library::compact(&shorten(&library, &solution)?)?;
        bundle = with_library("_b", &short.replace("crate::bfs_core", "crate::_b"));
        bundle += "use _b as bfs_core;\n";
    }
    Ok(bundle)
}
