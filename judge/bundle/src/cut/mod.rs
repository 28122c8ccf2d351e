//! The parts of bfs-core, and of the user's own libraries, that a solution uses.
//!
//! The library is divided into *parts*: modules, items, methods and imports. Each item is marked as
//! deprecated, with its number as the note. rustc then warns at every use of it, and so tells which
//! part each name refers to. What a solution uses is a search through these references.
//!
//! | File | Has |
//! |---|---|
//! | `parts` | The parts, as the parser finds them |
//! | `links` | Which part needs which |
//! | `index` | Both of those for one version of the library, kept in the store |
//! | `prune` | The search, and how it keeps more when rustc objects |
//! | `users` | What differs for the user's own libraries, whose cut is proved |
//!
//! No name refers to an impl, so it usually stays as long as its type and its trait do. One with
//! `// bundle: optional` on the line above is left out until rustc misses it. Never mark one whose
//! loss could go unnoticed, such as `Drop`.

mod conditions;
pub mod draft;
mod editions;
pub mod index;
mod links;
mod parts;
pub mod probe;
mod proof;
pub mod prune;
pub mod users;
