//! The library's text and its linked parts. They are found once for each version of the library.

use super::links::{link, Reference, Word};
use super::parts::{self, Kind, Part};
use crate::bundle::code::{insertion, range, Code, Edit};
use crate::bundle::read::read_crate;
use crate::bundle::relocate::paths_from_crate_root;
use crate::bundle::rustc::{self, place_of, rendered, Rustc};
use crate::bundle::solution::LIBRARY;
use crate::bundle::syntax::{is_field, is_member, walk, Names};
use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::Diagnostic;
use judge_core::cases::files_in;
use judge_core::judges::Edition;
use judge_core::store::{fingerprint, own_version, Store};
use judge_core::text::read_bytes;
use proc_macro2::TokenTree;
use quote::ToTokens;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use syn::visit::Visit;

/// Makes rustc report each use of a part, whatever lint levels the solution sets.
pub const REPORT_USES: &str = "--force-warn=deprecated";
/// Gives a solution the marked library, under the name that it has in a bundle.
pub const IMPORT: &str = "\nuse ::marked_bfs_core::bfs_core;\n";

const NOTE: &str = "bundled-part-";
const INDEX_FILE: &str = "index.json";
/// Room for about ten versions.
const MOST_BYTES: u64 = 20 << 20;

/// Code for one CPU is hidden from rustc, so that a bundle is the same on every machine. The two
/// texts have one length, so no byte moves.
const FOR_ONE_CPU: &str = "#[cfg(target_arch";
const FOR_NO_CPU: &str = "#[cfg(hidden_arch";

#[derive(Serialize, Deserialize)]
pub struct Index {
    /// The body of the module `bfs_core`, without its tests and its documentation.
    pub text: String,
    pub parts: Vec<Part>,
    pub from_std: NamesFromStd,
    #[serde(skip)]
    folder: PathBuf,
}

/// The names that the library uses for something that it does not define, such as `len`.
#[derive(Default, Serialize, Deserialize)]
pub struct NamesFromStd {
    pub methods: Names,
    pub fields: Names,
}

impl Index {
    /// The index of the library whose lib.rs is `root`. It is kept below `target_folder`.
    pub fn of(root: &Path, target_folder: &Path) -> Result<Index> {
        let sources = files_in(&root.with_file_name(""), usize::MAX)?;
        let texts = sources.iter().map(|file| read_bytes(file)).collect::<Result<Vec<_>>>()?;
        let key = fingerprint((texts, rustc::version()?, own_version()?));
        let store = Store { folder: target_folder.join("bundle-index"), most_bytes: MOST_BYTES };
        if let Some(kept) = store.find(&key) {
            match Index::load(kept) {
                Ok(index) => return Ok(index),
                Err(_) => store.remove(&key),
            }
        }
        Index::load(store.insert(&key, |folder| {
            let index = Index::make(root, folder)?;
            Ok(fs::write(folder.join(INDEX_FILE), serde_json::to_vec(&index)?)?)
        })?)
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
    fn make(root: &Path, folder: &Path) -> Result<Index> {
        let library = Code::new(read_crate(root, &for_a_bundle)?.text);
        let file = library.parse()?;
        let mut parts = parts::list(&library, &file);
        let references = references_in(&library, &parts, folder)?;
        let (words, mut from_std) = words_in(&library.text, &file, &references);
        link(&mut parts, references, &words);
        let is_for_std = |member: &&Part| member.kind == Kind::Member && member.follows.len() == 1;
        from_std.methods.extend(parts.iter().filter(is_for_std).map(|member| member.name.clone()));
        Ok(Index { text: library.text, parts, from_std, folder: folder.into() })
    }
}

/// The part whose use `warning` reports, if it is such a warning.
pub fn used_part(warning: &Diagnostic) -> Option<usize> {
    warning.message.rsplit_once(NOTE)?.1.parse().ok()
}

/// Has rustc resolve every name in the library.
fn references_in(library: &Code, parts: &[Part], folder: &Path) -> Result<Vec<Reference>> {
    let mut marks = vec![(0, "pub mod bfs_core {".to_owned())];
    for (number, part) in parts.iter().enumerate().filter(|(_, part)| part.can_be_named(parts)) {
        marks.push((part.place.start, format!("#[deprecated = \"{NOTE}{number}\"]")));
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
        byte as usize - shifts[marks_before - 1].1
    };

    let marked = library.edited(marks.iter().map(|(at, mark)| insertion(*at, mark)).collect());
    let marked = marked.text.replace(FOR_ONE_CPU, FOR_NO_CPU) + "}";
    let as_library =
        ["--crate-type=lib", "--crate-name=marked_bfs_core", "--json=diagnostic-short"];
    let flags = [&rustc::CHECK[..], &as_library, &[REPORT_USES]].concat();
    let messages =
        Rustc { edition: Edition::Rust2021, flags: Vec::new() }.run(folder, &marked, &flags)?;
    ensure!(
        messages.errors.is_empty(),
        "bfs-core does not compile; `cargo check -p bfs-core` shows where:\n{}",
        rendered(&messages.errors)
    );
    let reference = |warning: &Diagnostic| {
        let (target, span) = used_part(warning).zip(place_of(warning))?;
        Some(Reference { place: unmarked(span.byte_start)..unmarked(span.byte_end), target })
    };
    Ok(messages.warnings.iter().filter_map(reference).collect())
}

/// All words of `file`, and those of its methods and fields for which rustc reported no reference.
fn words_in(text: &str, file: &syn::File, references: &[Reference]) -> (Vec<Word>, NamesFromStd) {
    // The place of a field's use may take in the brackets around it.
    let end_of_name = |name: &Reference| text[..name.place.end].trim_end_matches(')').len();
    let resolved: HashSet<usize> = references.iter().map(end_of_name).collect();
    let mut words = Vec::new();
    let mut from_std = NamesFromStd::default();
    walk(file.to_token_stream(), &mut |before, token, after| {
        let place = token.span().byte_range();
        match token {
            TokenTree::Ident(word) => {
                if !resolved.contains(&place.end) {
                    from_std.methods.extend(is_member(before, after).then(|| word.to_string()));
                    from_std.fields.extend(is_field(before, after).then(|| word.to_string()));
                }
                words.push((place.start, word.to_string()));
            }
            TokenTree::Literal(_) => {
                let captures = crate::bundle::syntax::words_in(token);
                words.extend(captures.into_iter().map(|word| (place.start, word)));
            }
            _ => {}
        }
    });
    (words, from_std)
}

/// The edits that make a file of the library fit for a bundle.
fn for_a_bundle(code: &Code, file: &syn::File) -> Vec<Edit> {
    let mut trimmer = Trimmer { code, edits: paths_from_crate_root(file, LIBRARY) };
    trimmer.visit_file(file);
    trimmer.edits
}

/// Removes what only matters while one works on the library, or on a solution.
struct Trimmer<'a> {
    code: &'a Code,
    edits: Vec<Edit>,
}

impl Visit<'_> for Trimmer<'_> {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if ["doc", "deny", "must_use"].iter().any(|name| attribute.path().is_ident(name)) {
            self.edits.push(self.code.removal(range(attribute)));
        }
    }
}
