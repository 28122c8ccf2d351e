//! The user's code as the top of the single file. Each of its crates keeps its own names.

use crate::code::{range, Code};
use crate::crates;
use crate::relocate::first_path_from;
use crate::syntax::{imports, is_word, name_of, starts_macro_call, walk, words_in};
use anyhow::{bail, Context, Result};
use judge_core::judges::{Edition, Judge};
use quote::ToTokens;
use syn::visit::Visit;
use syn::{Item, ItemMacro};

/// Macros that read what only this machine has.
const NEED_THIS_MACHINE: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Solution {
    pub code: Code,
    pub syntax: syn::File,
    /// That of its crate. A file with no crate is first tried as 2021.
    pub edition: Edition,
}

impl Solution {
    pub fn of_code(code: Code) -> Result<Solution> {
        Ok(Solution { syntax: code.parse()?, code, edition: Edition::Rust2021 })
    }

    /// Whether it is a whole program. If not, the judge supplies `main`, as LeetCode does.
    pub fn has_main(&self) -> bool {
        self.defines("main")
    }

    /// What a judge adds to it.
    pub fn judges_part(&self) -> &'static str {
        let is_for_solution = |item: &Item| matches!(item, Item::Impl(block) if words_in(&block.self_ty).contains("Solution"));
        let lacks_type = self.syntax.items.iter().any(is_for_solution) && !self.defines("Solution");
        if lacks_type && !self.has_main() {
            "\npub struct Solution;\n"
        } else {
            ""
        }
    }

    /// A file that was bundled before has the library already.
    pub fn needs_library(&self) -> bool {
        words_in(&self.syntax).contains("bfs_core") && !self.defines("bfs_core")
    }

    /// The macros that it defines.
    pub fn macros(&self) -> Vec<ItemMacro> {
        struct Macros(Vec<ItemMacro>);
        impl Visit<'_> for Macros {
            fn visit_item_macro(&mut self, item: &ItemMacro) {
                self.0.extend(item.ident.is_some().then(|| item.clone()));
            }
        }
        let mut macros = Macros(Vec::new());
        macros.visit_file(&self.syntax);
        macros.0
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

    fn defines(&self, name: &str) -> bool {
        self.syntax.items.iter().any(|item| match item {
            Item::Mod(module) => module.ident == name,
            Item::Use(_) => imports(item).iter().any(|import| import.local == name),
            _ => name_of(item).is_some_and(|own| own == name),
        })
    }
}
