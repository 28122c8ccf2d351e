//! The user's code as the top of the single file. Each of its crates keeps its own names.

use crate::code::{range, Code};
use crate::paths::first_path_from;
use crate::read::crates;
use crate::read::Graph;
use crate::syntax::{imports, is_word, name_of, starts_macro_call, walk, words_in};
use anyhow::{bail, Context, Result};
use judge_core::judges::{Edition, Judge};
use quote::ToTokens;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use syn::Item;

/// Macros that read what only this machine has.
const NEED_THIS_MACHINE: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Solution {
    pub code: Code,
    pub syntax: syn::File,
    /// The bytes of `code` that are the solution itself. The user's libraries follow.
    pub length: usize,
    /// The edition that suits its own crate best.
    pub edition: Edition,
    /// The edition that each file was written for.
    editions: BTreeMap<PathBuf, Edition>,
}

/// An item at the top of the file.
pub struct TopItem {
    pub place: Range<usize>,
    pub edition: Edition,
    pub is_library: bool,
}

impl Solution {
    pub fn new(code: Code, graph: &Graph) -> Result<Solution> {
        let editions = graph
            .crates
            .iter()
            .flat_map(|part| part.code.files().map(|file| (file.into(), part.edition)));
        Ok(Solution {
            syntax: code.parse()?,
            length: code.text.len(),
            code,
            edition: graph.program().edition.max(Edition::Rust2021),
            editions: editions.collect(),
        })
    }

    pub fn add(&mut self, libraries: &Code) -> Result<()> {
        self.code.append(libraries);
        self.syntax = self.code.parse()?;
        Ok(())
    }

    /// The items at its top, with the editions that they were written for.
    pub fn items(&self) -> Vec<TopItem> {
        let item = |place: Range<usize>| {
            let edition = *self.editions.get(&self.code.file_at(place.end - 1)?)?;
            Some(TopItem { edition, is_library: place.start >= self.length, place })
        };
        self.syntax.items.iter().map(range).filter_map(item).collect()
    }

    /// Whether it is a whole program. If not, the judge supplies `main`, as LeetCode does.
    pub fn has_main(&self) -> bool {
        defines(&self.syntax, "main")
    }

    /// What a judge adds to it.
    pub fn judges_part(&self) -> &'static str {
        let is_for_solution = |item: &Item| matches!(item, Item::Impl(block) if words_in(&block.self_ty).contains("Solution"));
        let lacks_type =
            self.syntax.items.iter().any(is_for_solution) && !defines(&self.syntax, "Solution");
        if lacks_type && !self.has_main() {
            "\npub struct Solution;\n"
        } else {
            ""
        }
    }

    /// A file that was bundled before has the library already.
    pub fn needs_library(&self) -> bool {
        words_in(&self.syntax).contains("bfs_core") && !defines(&self.syntax, "bfs_core")
    }

    /// Refuses it if it needs what `judge` does not have. Returns those of `other_crates` that it uses.
    pub fn require_only(&self, judge: &Judge, other_crates: &[String]) -> Result<Vec<String>> {
        let mut used = Vec::new();
        for name in other_crates {
            let Some(byte) = first_path_from(&self.syntax, name) else { continue };
            crates::require(name, judge).with_context(|| self.code.place(byte))?;
            used.push(name.clone());
        }
        let mut refused = None;
        walk(self.syntax.to_token_stream(), &mut |_, token, after| {
            if starts_macro_call(after) && NEED_THIS_MACHINE.iter().any(|name| is_word(token, name))
            {
                refused.get_or_insert((self.code.place(range(token).start), token.to_string()));
            }
        });
        if let Some((place, name)) = refused {
            bail!(
                "{place}: it uses `{name}!`, but a judge has neither your files nor your variables"
            );
        }
        Ok(used)
    }
}

/// Whether the top of `file` has an item of this name.
pub fn defines(file: &syn::File, name: &str) -> bool {
    file.items.iter().any(|item| match item {
        Item::Mod(module) => module.ident == name,
        Item::Use(_) => imports(item).iter().any(|import| import.local == name),
        _ => name_of(item).is_some_and(|defined| defined == name),
    })
}
