//! The library's text and its linked parts. They are found once for each version of the library.

use super::links::{link, Reference, Word};
use super::parts::{self, Part};
use crate::code::{insertion, range, Code};
use crate::link::relocate::{paths_from_crate_root, LIBRARY};
use crate::read::files::read_crate;
use crate::rustc::{self, place_of, rendered, Messages, Rustc};
use crate::syntax::walk;
use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::Diagnostic;
use judge_core::build::library::{BfsCore, TILES};
use judge_core::judges::{Edition, ANY_JUDGE};
use judge_core::store::{fingerprint, own_version, Store};
use judge_core::text::read_bytes;
use proc_macro2::TokenTree;
use quote::ToTokens;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Makes rustc report each use of a part, whatever lint levels the solution sets.
pub const REPORT_USES: &str = "--force-warn=deprecated";
/// Gives a solution the marked library, under the name that it has in a bundle.
pub const IMPORT: &str = "\nuse ::marked_bfs_core::bfs_core;\n";

/// Starts the note on each part of bfs-core.
pub const NOTE: &str = "bundled-part-";
const INDEX_FILE: &str = "index.json";

/// Code for one CPU is hidden from rustc, so that a bundle is the same on every machine. The two
/// texts have one length, so no byte moves.
const FOR_ONE_CPU: &str = "#[cfg(target_arch";
const FOR_NO_CPU: &str = "#[cfg(hidden_arch";

#[derive(Serialize, Deserialize)]
pub struct Index {
    /// The body of the module `bfs_core`, without its tests and its documentation.
    pub text: String,
    pub parts: Vec<Part>,
    #[serde(skip)]
    folder: PathBuf,
}

impl Index {
    pub fn of(library: &BfsCore) -> Result<Index> {
        let versions = (library.text()?, library.has_tiles, rustc::version()?, own_version()?);
        let key = format!("index-{}", fingerprint(versions));
        let store = Store::open()?;
        let find = || {
            Index::load(store.find_or_make(&key, |folder| {
                let index = Index::make(library, folder)?;
                Ok(fs::write(folder.join(INDEX_FILE), serde_json::to_vec(&index)?)?)
            })?)
        };
        // One that is damaged is made again.
        find().or_else(|_| {
            store.remove(&key);
            find()
        })
    }

    /// The argument for rustc that [`IMPORT`] needs.
    pub fn extern_flag(&self) -> OsString {
        let mut flag = OsString::from("--extern=marked_bfs_core=");
        flag.push(self.folder.join("libmarked_bfs_core.rmeta"));
        flag
    }

    fn load(folder: PathBuf) -> Result<Index> {
        let index: Index = serde_json::from_slice(&read_bytes(&folder.join(INDEX_FILE))?)?;
        Ok(Index { folder, ..index })
    }

    /// Also leaves the marked library in `folder`, checked by rustc.
    fn make(BfsCore { root, has_tiles }: &BfsCore, folder: &Path) -> Result<Index> {
        let features = Vec::from_iter(has_tiles.then(|| TILES.to_owned()));
        let library = Code::new(read_crate(root, Some(&features))?.text);
        let file = library.parse()?;
        let mut edits = paths_from_crate_root(&file, LIBRARY);
        edits.extend(file.attrs.iter().map(|lints| library.removal(range(lints))));
        let library = library.edited(edits);
        let rustc = Rustc {
            judge: &ANY_JUDGE,
            edition: Edition::Rust2021,
            has_main: false,
            flags: Vec::new(),
        };
        let flags =
            [rustc::CHECK, "--crate-name=marked_bfs_core", "--json=diagnostic-short", REPORT_USES];
        let mut check = |text: &str| {
            let messages =
                rustc.run(folder, &(text.replace(FOR_ONE_CPU, FOR_NO_CPU) + "}"), &flags)?;
            ensure!(
                messages.errors.is_empty(),
                "bfs-core does not compile; `cargo check -p bfs-core` shows where:\n{}",
                rendered(&messages.errors)
            );
            Ok(messages)
        };
        Ok(Index::linked(&library, "pub mod bfs_core {", NOTE, &mut check)?.index)
    }

    /// Has rustc resolve every name in `library`. `check` compiles it, marked with `note`, and with
    /// the text `before` it.
    pub fn linked(
        library: &Code,
        before: &str,
        note: &str,
        check: &mut dyn FnMut(&str) -> Result<Messages>,
    ) -> Result<Marked> {
        let file = library.parse()?;
        let mut parts = parts::list(library, &file);
        let mut marks = vec![(0, before.to_owned())];
        for (number, part) in parts.iter().enumerate().filter(|(_, part)| part.can_be_named(&parts))
        {
            marks.push((part.place.start, format!("#[deprecated = \"{note}{number}\"]")));
        }
        // For each mark, where it ends in the marked text, and how many bytes were added up to there.
        let mut added = 0;
        let mut shifts = Vec::new();
        for (at, mark) in &marks {
            added += mark.len();
            shifts.push((at + added, added));
        }
        let unmarked = |byte: u32| {
            let marks_before = shifts.partition_point(|&(end, _)| end <= byte as usize);
            Some(byte as usize - shifts[marks_before.checked_sub(1)?].1)
        };

        let marked = library.edited(marks.iter().map(|(at, mark)| insertion(*at, mark)).collect());
        let mut references = Vec::new();
        let mut used_before = BTreeSet::new();
        for warning in check(&marked.text)?.warnings {
            let Some((target, span)) = used_part(&warning, note).zip(place_of(&warning)) else {
                continue;
            };
            match unmarked(span.byte_start).zip(unmarked(span.byte_end)) {
                Some((start, end)) => references.push(Reference { place: start..end, target }),
                None => _ = used_before.insert(target),
            }
        }
        let words = words_in(&file);
        link(&mut parts, references, &words);
        let index = Index { text: library.text.clone(), parts, folder: PathBuf::new() };
        Ok(Marked { index, file, words, used_before, marked: marked.text, marks })
    }
}

pub struct Marked {
    pub index: Index,
    pub file: syn::File,
    pub words: Vec<Word>,
    /// The parts that the text before the library uses.
    pub used_before: BTreeSet<usize>,
    /// The text that was compiled, and each addition to the library in it.
    pub marked: String,
    marks: Vec<(usize, String)>,
}

impl Marked {
    /// Where a place of the library is in `marked`, with the mark at its start.
    pub fn marked_place(&self, place: Range<usize>) -> Range<usize> {
        let [start, end] = [place.start, place.end].map(|byte| {
            let earlier = self.marks.iter().take_while(|(at, _)| *at < byte.max(1));
            byte + earlier.map(|(_, mark)| mark.len()).sum::<usize>()
        });
        start..end
    }
}

/// The part whose use `warning` reports, if it is such a warning with this `note`.
pub fn used_part(warning: &Diagnostic, note: &str) -> Option<usize> {
    warning.message.rsplit_once(note)?.1.parse().ok()
}

/// All words of `file`, in format strings too.
fn words_in(file: &syn::File) -> Vec<Word> {
    let mut words = Vec::new();
    walk(file.to_token_stream(), &mut |_, token, _| {
        if !matches!(token, TokenTree::Group(_)) {
            let at = range(token).start;
            words.extend(crate::syntax::words_in(token).into_iter().map(|word| (at, word)));
        }
    });
    words
}
