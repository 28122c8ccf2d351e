//! A solution that is known to suit a judge, before bfs-core is added to it.

use crate::crates;
use crate::library::index::{Index, IMPORT};
use crate::library::own;
use crate::output_order::first_fault;
use crate::packages::Linker;
use crate::probe::{probe, Findings, Refusal};
use crate::rustc::Rustc;
use crate::solution::Solution;
use anyhow::{bail, Result};
use judge_core::build::{library, Checks, CompileError, Recipe};
use judge_core::judges::{Edition, Judge};
use judge_core::source::Source;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(crate) struct Draft {
    /// With the parts of the user's own libraries that it uses.
    pub solution: Solution,
    /// The lib.rs of bfs-core and its index, if the solution uses that.
    pub root: Option<PathBuf>,
    pub index: Option<Index>,
    /// Compiles as the judge does.
    pub rustc: Rustc,
    /// The arguments that give rustc the judge's crates.
    pub crate_flags: Vec<OsString>,
    pub findings: Findings,
}

impl Draft {
    pub fn of(source: &Source, judge: &'static Judge) -> Result<Draft> {
        let refusal = |error: anyhow::Error| Refusal(format!("{error:#}"));
        let mut linker = Linker::default();
        let mut solution = read(source, &mut linker).map_err(refusal)?;
        require_whole_output(&solution)?;
        let has_libraries = !linker.libraries.text.is_empty();
        let uses_library =
            solution.needs_library() || linker.libraries.text.contains("crate::bfs_core");
        let root = uses_library
            .then(|| linker.bfs_core.map_or_else(library::usual_root, Ok))
            .transpose()?;
        let index = root.as_deref().map(Index::of).transpose()?;
        let end = [solution.judges_part(), index.as_ref().map_or("", |_| IMPORT)].concat();
        let crate_type = OsString::from(if solution.has_main() {
            "--crate-type=bin"
        } else {
            "--crate-type=lib"
        });
        let with_marks = |crate_flags: &[OsString], edition: Edition| {
            let flags = crate_flags
                .iter()
                .cloned()
                .chain([crate_type.clone()])
                .chain(index.as_ref().map(Index::extern_flag));
            Rustc { judge, edition, flags: flags.collect() }
        };

        let other_crates = Vec::from_iter(linker.other_crates);
        if has_libraries {
            let rustc = with_marks(&crates::build(&other_crates, judge)?, solution.edition);
            let cut = own::cut(&solution, &linker.libraries, &rustc, &end);
            solution.code.append(&cut.unwrap_or(linker.libraries));
            solution.syntax = solution.code.parse()?;
        }
        let crate_flags =
            crates::build(&solution.require_only(judge, &other_crates).map_err(refusal)?, judge)?;
        let findings = probe(&solution, &with_marks(&crate_flags, solution.edition), &end)?;
        let rustc = Rustc {
            judge,
            edition: findings.edition,
            flags: [&crate_flags[..], &[crate_type]].concat(),
        };
        let index = index.filter(|_| solution.needs_library());
        Ok(Draft { solution, root, index, rustc, crate_flags, findings })
    }
}

fn read(source: &Source, linker: &mut Linker) -> Result<Solution> {
    match source {
        Source::File(recipe) => Solution::of_code(linker.file(&recipe.source)?),
        Source::Binary(binary, _) => {
            let is_newer = binary.package.edition >= cargo_metadata::Edition::E2024;
            let edition = if is_newer { Edition::Rust2024 } else { Edition::Rust2021 };
            Ok(Solution { edition, ..Solution::of_code(linker.binary(binary)?)? })
        }
        Source::Command(_) => bail!("a command has no source"),
    }
}

fn require_whole_output(solution: &Solution) -> Result<()> {
    match solution.needs_library().then(|| first_fault(solution)).flatten() {
        Some(fault) => bail!(Refusal(fault)),
        None => Ok(()),
    }
}

/// How `test` and `hunt` build the Rust solution `source` for `judge`. What `bundle` would refuse for
/// a named judge is a compile error.
pub fn for_judge(source: Source, judge: &'static Judge) -> Result<Source> {
    let name = source.name().into();
    adapted(source, judge).map_err(|error| match error.downcast() {
        Ok(Refusal(messages)) => CompileError { source: name, messages }.into(),
        Err(error) => error,
    })
}

fn adapted(mut source: Source, judge: &'static Judge) -> Result<Source> {
    // If the code cannot be read, rustc says why.
    if let Ok(solution) = read(&source, &mut Linker::without_libraries()) {
        require_whole_output(&solution)?;
        if let Source::File(recipe) = &mut source {
            add_modules(recipe, &solution);
        }
    }
    if !judge.is_named() {
        return Ok(source);
    }
    let Draft { solution, root, rustc, crate_flags, .. } = Draft::of(&source, judge)?;
    let mut recipe = match source {
        Source::File(recipe) => recipe,
        Source::Binary(binary, mut options) if crate_flags.is_empty() => {
            options.flags = judge.flags;
            return Ok(Source::Binary(binary, options));
        }
        // Cargo would take the package's own versions of the judge's crates.
        Source::Binary(binary, options) => Recipe {
            text: Some(
                solution.code.text + root.as_ref().map_or("", |_| "\nextern crate bfs_core;\n"),
            ),
            checks: if options.has_checks { Checks::All } else { Checks::None },
            ..Recipe::of(binary.source())
        },
        Source::Command(_) => return Ok(source),
    };
    recipe.language = Some(rustc.edition.language());
    recipe.flags.extend(judge.flags.iter().map(OsString::from).chain(crate_flags));
    Ok(Source::File(root.map_or(Ok(recipe.clone()), |root| library::added_to(&recipe, &root))?))
}

/// The files of the modules of a Rust solution.
pub fn files_of(source: &Source) -> Vec<PathBuf> {
    let solution = read(source, &mut Linker::without_libraries());
    solution.iter().flat_map(|own| own.code.files()).map(PathBuf::from).collect()
}

/// A file is built in a folder of its own, so its modules must come along.
fn add_modules(recipe: &mut Recipe, solution: &Solution) {
    let mut files = solution.code.files();
    let folder = files.next().and_then(Path::parent).unwrap_or("".as_ref());
    for file in files {
        let below =
            file.strip_prefix(folder).ok().filter(|below| below.iter().all(|part| part != ".."));
        recipe.companions.extend(below.map(|below| (below.into(), file.into())));
    }
}
