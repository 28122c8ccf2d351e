//! Step 3: the parts of the user's own libraries, and of bfs-core, that a solution uses.
//!
//! A library is divided into *parts*: modules, items, methods and imports. Each item is marked as
//! deprecated, with its number as the note. rustc then warns at every use of it, and so tells which
//! part each name refers to. What a solution uses is a search through these references.
//!
//! | File | Has |
//! |---|---|
//! | `parts`, `links` | The parts, as the parser finds them, and which part needs which |
//! | `index` | Both of those for one version of bfs-core, kept in the store |
//! | `prune` | The search, and how it keeps more when rustc objects |
//! | `users`, `spelling`, `proof` | What differs for the user's own libraries, whose cut is proved |
//! | `probe`, `settings`, `editions` | What the solution uses, and whether it suits the judge |
//!
//! No name refers to an impl, so it usually stays as long as its type and its trait do. One with
//! `// bundle: optional` on the line above is left out until rustc misses it. Never mark one whose
//! loss could go unnoticed, such as `Drop`.

mod editions;
pub mod index;
mod links;
mod parts;
pub mod probe;
mod proof;
pub mod prune;
mod settings;
mod spelling;
mod users;

use self::index::Index;
use self::probe::{refusal, Probe};
use crate::link::{solution::Solution, Linked};
use crate::read::crates;
use crate::rustc::Rustc;
use anyhow::Result;
use judge_core::build::library::{extern_flag, BfsCore};
use judge_core::build::Checks;
use judge_core::judges::Judge;

/// Gives a solution the real bfs-core, as a crate.
pub const EXTERN: &str = "\nextern crate bfs_core;\n";

/// A solution that is known to suit a judge, before bfs-core is added to it.
pub struct Draft {
    /// With the parts of the user's own libraries that it uses.
    pub solution: Solution,
    pub bfs_core: Option<BfsCore>,
    /// Compiles as the judge does, with the judge's crates.
    pub rustc: Rustc,
}

pub fn cut(linked: Linked, judge: &'static Judge) -> Result<Draft> {
    let Linked { mut solution, libraries, bfs_core, outside } = linked;
    let has_main = solution.has_main();
    let mut rustc = Rustc { judge, edition: solution.edition, has_main, flags: Vec::new() };
    if !libraries.text.is_empty() {
        let built = bfs_core.as_ref().map(|library| library.build(Checks::None)).transpose()?;
        rustc.flags = crates::build(&outside, judge)?;
        rustc.flags.extend(built.as_ref().map(extern_flag));
        let end = [solution.judges_part(), built.as_ref().map_or("", |_| EXTERN)].concat();
        solution.add(&users::cut(
            &solution,
            &libraries,
            &outside.keys().cloned().collect(),
            &rustc,
            &end,
        )?)?;
    }
    solution.require_system_of(&rustc).map_err(refusal)?;
    rustc.flags = crates::build(&solution.require_only(judge, &outside).map_err(refusal)?, judge)?;
    let bfs_core = bfs_core.filter(|_| solution.needs_library());
    let probe =
        Probe::new(&solution, &rustc, bfs_core.as_ref().map(Index::of).transpose()?.as_ref());
    rustc.edition = probe.edition()?;
    probe.require_known_calls(rustc.edition)?;
    Ok(Draft { solution, bfs_core, rustc })
}
