//! One file from a solution and the library: the solution first, then `mod bfs_core`.
//!
//! | Step | Files |
//! |---|---|
//! | Read each crate as one text | `read`, with `code` and `syntax` |
//! | Make the user's crates modules | `solution`, `relocate` |
//! | Cut the library to what they use | `library`, `probe`, `prune` |
//! | Make it fit | `layout`, `shorten` |
//! | Prove it | `verify` |

mod code;
mod layout;
mod library;
mod probe;
mod prune;
mod read;
mod relocate;
mod rustc;
mod shorten;
mod solution;
mod syntax;
mod verify;

use crate::workspace::{target_of, Workspace};
use anyhow::{Context, Result};
use cargo_metadata::Target;
use code::Code;
use judge_core::name::crate_name;
use layout::Comments;
use probe::Probe;
use solution::{Solution, LIBRARY};
use std::fmt;
use std::path::PathBuf;
use verify::Build;

const HEADER: &str =
    "// This file needs Rust edition 2021 or 2024: rustc --edition 2021 -O FILE\n\n";

/// Codeforces takes no more bytes than this.
const USUAL_LIMIT: usize = 64_000;

/// What to bundle.
#[derive(Clone)]
pub enum Subject {
    Crate(String),
    File(PathBuf),
}

impl Subject {
    pub fn parse(text: &str) -> Result<Subject> {
        if text.to_lowercase().ends_with(".rs") {
            return Ok(Subject::File(text.into()));
        }
        crate_name(text).map(Subject::Crate)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Subject::Crate(name) => name.fmt(formatter),
            Subject::File(file) => file.display().fmt(formatter),
        }
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// The judge's limit on a source file. With another than the default, the library also keeps its comments
    #[arg(long, value_name = "N", default_value_t = USUAL_LIMIT)]
    max_bytes: usize,
    /// Only check that the file compiles; do not run it on the fixtures
    #[arg(long)]
    no_verify: bool,
}

/// The bundle of `subject`, once it has passed its verification.
pub fn make(workspace: &Workspace, subject: &Subject, options: &Options) -> Result<String> {
    let bundle = make_verified(workspace, subject, options);
    let bundle = bundle.with_context(|| format!("cannot bundle {subject}"))?;
    if bundle.len() > options.max_bytes {
        let limit = with_commas(options.max_bytes);
        eprintln!(
            "warning: {subject} is {} bytes, and some judges take only {limit}",
            bundle.len()
        );
    }
    Ok(bundle)
}

fn make_verified(workspace: &Workspace, subject: &Subject, options: &Options) -> Result<String> {
    let solution = match subject {
        Subject::Crate(name) => Solution::from_package(workspace.package(name)?)?,
        Subject::File(file) => Solution::from_file(file)?,
    };
    let bundle = if solution.needs_library() {
        let target = target_of(workspace.package("bfs-core")?, Target::is_lib);
        let root = &target.context("bfs-core has no library")?.src_path;
        fitted(&solution, &prune::used_by(&solution, root.as_ref())?, options.max_bytes)?
    } else {
        let probe = Probe::new(&solution, false)?;
        probe.require_success(&probe.check(&Code::default())?)?;
        format!("{HEADER}{}", solution.code.text)
    };
    let build = Build::new(&bundle, &solution)?;
    match subject {
        Subject::Crate(name) if !options.no_verify => {
            build.run_fixtures(&workspace.root().join("fixtures").join(name))?
        }
        _ => build.check()?,
    }
    Ok(bundle)
}

/// The library gives up its layout, and then its private names, only as far as it must.
fn fitted(solution: &Solution, library: &Code, max_bytes: usize) -> Result<String> {
    let join = |module: &str, library: &str| {
        let comment = "// The parts of the bfs-core library that the solution uses.";
        let attributes = "#[rustfmt::skip]\n#[allow(nonstandard_style, unused)]";
        let solution = &solution.code.text;
        format!("{HEADER}{solution}\n{comment}\n{attributes}\nmod {module} {{\n{library}}}\n")
    };
    let in_solution = syntax::words_in(&solution.syntax);
    let library = layout::with_short_visibilities(library, &in_solution)?;
    // Most files are far below the usual limit, and a short one is easier to review.
    if max_bytes != USUAL_LIMIT {
        let commented = join("bfs_core", &layout::tidy(&library.text, Comments::Keep)?);
        if commented.len() <= max_bytes {
            return Ok(commented);
        }
    }
    let with_globs = layout::with_glob_imports(&library)?;
    let with_layout = join("bfs_core", &layout::tidy(&with_globs.text, Comments::Drop)?);
    if with_layout.len() <= max_bytes {
        return Ok(with_layout);
    }
    let without_layout = |library: Code, line_bytes: usize| {
        layout::compact(&layout::with_joined_imports(&library)?.text, line_bytes)
    };
    let compact = join("bfs_core", &without_layout(with_globs, 160)?);
    if compact.len() <= max_bytes {
        return Ok(compact);
    }
    eprintln!(
        "warning: the library's private names were shortened, since with them the file has {} \
         bytes; if your judge takes that many, say so with --max-bytes",
        compact.len()
    );
    // The module's own name is in many paths, so it gets a short one too.
    let short = shorten::shorten(&library, &in_solution)?.text.replace(LIBRARY, "crate::_b");
    Ok(join("_b", &without_layout(Code::new(short), 2000)?) + "use _b as bfs_core;\n")
}

fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
