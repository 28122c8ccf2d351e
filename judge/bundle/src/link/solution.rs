//! The user's code as the top of the single file. Each of its crates keeps its own names.

use crate::code::{range, Code};
use crate::conditions::parts_that_are_off;
use crate::paths::first_path_from;
use crate::read::crates::{self, Outside};
use crate::read::Graph;
use crate::rustc::Rustc;
use crate::syntax::{
    imports, is_word, macros_in, name_of, starts_macro_call, starts_with_separator, walk, words_in,
};
use anyhow::{bail, Context, Result};
use judge_core::judges::{Edition, Judge};
use quote::ToTokens;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use syn::Item;

/// Macros that read what only this machine has.
const NEED_THIS_MACHINE: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// The modules of `std::os` that Linux has and Windows lacks.
const UNIX_ONLY: [&str; 3] = ["unix", "linux", "fd"];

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

    /// Refuses it if it needs a part of std that the judge's system lacks. rustc cannot tell here.
    pub fn require_system_of(&self, rustc: &Rustc) -> Result<()> {
        let mut uses = Vec::new();
        walk(self.syntax.to_token_stream(), &mut |_, token, after| {
            if is_word(token, "os") && starts_with_separator(after) {
                let words = after.get(2).map(words_in).unwrap_or_default();
                let module = UNIX_ONLY.into_iter().find(|&module| words.contains(module));
                uses.extend(module.map(|module| (range(token).start, module)));
            }
        });
        if !rustc.judge.is_on_windows || uses.is_empty() {
            return Ok(());
        }
        let mut guarded =
            parts_that_are_off(&self.syntax, &rustc.options(&["--target=x86_64-pc-windows-gnu"])?);
        let macros = macros_in(&self.syntax);
        guarded.extend(macros.iter().filter(|rules| words_in(rules).contains("cfg")).map(range));
        let unguarded = uses.iter().find(|(at, _)| !guarded.iter().any(|part| part.contains(at)));
        let Some(&(at, module)) = unguarded else { return Ok(()) };
        let (place, title) = (self.code.place(at), rustc.judge.title);
        bail!("{place}: it uses `std::os::{module}`, but {title} builds on Windows")
    }

    /// Refuses it if it needs what `judge` does not have. Returns those of `crates` that it uses, as the judge has them.
    pub fn require_only(
        &self,
        judge: &Judge,
        crates: &BTreeMap<String, Outside>,
    ) -> Result<BTreeMap<String, Outside>> {
        let mut used = BTreeMap::new();
        for (name, outside) in crates {
            let Some(byte) = first_path_from(&self.syntax, name) else { continue };
            crates::require(name, outside, judge).with_context(|| self.code.place(byte))?;
            used.insert(name.clone(), Outside::default());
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
