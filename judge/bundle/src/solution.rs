//! The user's code as the top of the single file. Each of its crates keeps its own names.

use super::code::{range, Code};
use super::crates::OtherCrate;
use super::read::read_crate;
use super::relocate::{exported_macros, relocate, uses_of_crate, Prelude, TOP};
use super::syntax::{imports, is_word, name_of, starts_macro_call, walk, words_in};
use crate::workspace::target_of;
use anyhow::{bail, Context, Result};
use cargo_metadata::{Package, Target};
use itertools::Itertools;
use judge_core::judges::{Edition, Judge};
use quote::ToTokens;
use std::path::Path;
use syn::visit::Visit;
use syn::{Item, ItemMacro};

/// The path of the library in the single file.
pub const LIBRARY: &str = "crate::bfs_core";

/// Macros that read what only this machine has.
const NEED_THE_CHECKOUT: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Solution {
    pub code: Code,
    pub syntax: syn::File,
    /// That of its crate. A file with no crate is first tried as 2021.
    pub edition: Edition,
    /// The judge's crates that it uses.
    pub crates: Vec<OtherCrate>,
}

impl Solution {
    /// One source file, which may use `bfs_core`.
    pub fn from_file(file: &Path, judge: &Judge) -> Result<Solution> {
        let crates = Prelude::from([("bfs_core".into(), LIBRARY.into())]);
        let main = Solution::read(file, &OtherCrate::all_on_judges().collect_vec(), judge)?;
        Solution::new(main.moved_to(TOP, &crates), Edition::Rust2021, main.crates)
    }

    /// A problem crate: its lib.rs in a module of the crate's name, and then its main.rs.
    pub fn from_package(package: &Package, judge: &Judge) -> Result<Solution> {
        let (library, others): (Vec<_>, Vec<_>) = package
            .dependencies
            .iter()
            .map(OtherCrate::of)
            .partition(|own| own.package == "bfs-core");
        let mut crates: Prelude =
            library.into_iter().map(|library| (library.name_in_code, LIBRARY.into())).collect();
        let is_newer = package.edition >= cargo_metadata::Edition::E2024;
        let edition = if is_newer { Edition::Rust2024 } else { Edition::Rust2021 };
        let read = |target: &Target| Solution::read(target.src_path.as_ref(), &others, judge);
        let main = read(target_of(package, Target::is_bin).context("it has no main.rs")?)?;
        let Some(target) = target_of(package, Target::is_lib) else {
            return Solution::new(main.moved_to(TOP, &crates), edition, main.crates);
        };
        let lib = read(target)?;
        let name = target.name.replace('-', "_");
        let home = format!("{TOP}::{name}");
        let mut code =
            lib.moved_to(&home, &crates).between(&format!("pub mod {name} {{\n"), "}\n\n");
        if main.uses_macros_of(&name) {
            for exported in exported_macros(&lib.code, &lib.syntax) {
                crates.insert(exported.clone(), format!("{home}::{exported}"));
            }
        }
        crates.insert(name, home);
        code.append(&main.as_program(&crates));
        let used = lib.crates.into_iter().chain(main.crates).unique_by(|own| own.package.clone());
        Solution::new(code, edition, used.collect())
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

    fn new(code: Code, edition: Edition, crates: Vec<OtherCrate>) -> Result<Solution> {
        Ok(Solution { syntax: code.parse()?, code, edition, crates })
    }

    /// Reads one crate, and refuses it if it needs what the judge does not have.
    fn read(root: &Path, other_crates: &[OtherCrate], judge: &Judge) -> Result<Solution> {
        let root = root.strip_prefix(std::env::current_dir()?).unwrap_or(root);
        let code = read_crate(root, &|_, _| Vec::new())?;
        let mut solution = Solution::new(code, Edition::Rust2021, Vec::new())?;
        for other in other_crates {
            let name = &other.name_in_code;
            if let Some(path) = uses_of_crate(&solution.syntax, name).first() {
                other.require_on(judge).with_context(|| solution.code.place(path.start))?;
                solution.crates.push(other.clone());
            }
        }
        let mut refused = None;
        walk(solution.syntax.to_token_stream(), &mut |_, token, after| {
            if starts_macro_call(after) && NEED_THE_CHECKOUT.iter().any(|name| is_word(token, name))
            {
                refused.get_or_insert((solution.code.place(range(token).start), token.to_string()));
            }
        });
        if let Some((place, name)) = refused {
            bail!(
                "{place}: it uses `{name}!`, but a judge has neither your files nor your variables"
            );
        }
        Ok(solution)
    }

    fn defines(&self, name: &str) -> bool {
        self.syntax.items.iter().any(|item| match item {
            Item::Mod(module) => module.ident == name,
            Item::Use(_) => imports(item).iter().any(|import| import.local == name),
            _ => name_of(item).is_some_and(|own| own == name),
        })
    }

    fn uses_macros_of(&self, library: &str) -> bool {
        self.syntax.items.iter().any(|item| {
            matches!(item, Item::ExternCrate(import) if import.ident == library
                && import.attrs.iter().any(|mark| mark.path().is_ident("macro_use")))
        })
    }

    fn moved_to(&self, home: &str, crates: &Prelude) -> Code {
        relocate(&self.code, &self.syntax, home, crates)
    }

    /// A main.rs that follows a lib.rs. If it has more than `main`, it gets a module too.
    fn as_program(&self, crates: &Prelude) -> Code {
        if self.syntax.attrs.is_empty() && matches!(self.syntax.items[..], [Item::Fn(_)]) {
            return self.moved_to(TOP, crates);
        }
        let entry = "\npub fn bundled_main() -> impl std::process::Termination {\n    main()\n}\n";
        let main =
            "\nfn main() -> impl std::process::Termination {\n    program::bundled_main()\n}\n";
        let program = self.moved_to(&format!("{TOP}::program"), crates);
        program.between("pub mod program {\n", &format!("{entry}}}\n{main}"))
    }
}
