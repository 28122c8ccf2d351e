//! A crate as one text, with its modules inline and without its tests.

use crate::code::{range, Code, Edit};
use crate::conditions::{holds, parts_that_are_off, Options};
use crate::syntax::{is_condition, words_in};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_core::text::read_text;
use std::path::{Path, PathBuf};
use syn::visit::Visit;
use syn::{Attribute, Expr, Item, Lit};

/// The attributes that a library does not need in a bundle.
const NEEDLESS: [&str; 3] = ["doc", "deprecated", "no_std"];
const MOST_MODULES: usize = 64;

/// A library has `features`. Its documentation goes too, and so does the code for other features.
pub fn read_crate(root: &Path, features: Option<&[String]>) -> Result<Code> {
    let options = |option: &str| match option.strip_prefix("feature=") {
        Some(name) => Some(features?.iter().any(|feature| feature == name.trim_matches('"'))),
        None => (option == "test").then_some(false),
    };
    let reading = Reading { options: &options, is_library: features.is_some() };
    read_module(root, root.parent().unwrap_or(root), reading, &[])
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    options: Options<'a>,
    is_library: bool,
}

/// `folder` holds the files of the module's own modules. `outer` has those of the modules around it.
fn read_module(file: &Path, folder: &Path, reading: Reading, outer: &[PathBuf]) -> Result<Code> {
    let outer = &[outer, &[file.canonicalize().unwrap_or(file.into())]].concat();
    ensure!(outer.iter().all_unique(), "{} includes itself as a module", file.display());
    ensure!(outer.len() <= MOST_MODULES, "modules are nested more than {MOST_MODULES} files deep");
    let code = Code::from_file(file, without_shebang(&read_text(file)?).replace("\r\n", "\n"));
    let syntax = code.parse()?;
    if syntax.attrs.iter().any(|mark| holds(mark, reading.options) == Some(false)) {
        return Ok(Code::default());
    }
    let places = parts_that_are_off(&syntax, reading.options);
    let edits = places.into_iter().map(|place| code.removal(place)).collect();
    let mut inliner = Inliner { code: &code, reading, outer, edits };
    if reading.is_library {
        inliner.visit_file(&syntax);
    }
    inliner.inline(&syntax.items, file.parent().unwrap_or(folder), folder, false)?;
    Ok(code.edited(inliner.edits))
}

/// A shebang is legal only on a file's first line. Its line end stays, so that no line number moves.
fn without_shebang(text: &str) -> &str {
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            &rest[rest.find('\n').unwrap_or(rest.len())..]
        }
        _ => text,
    }
}

struct Inliner<'a> {
    code: &'a Code,
    reading: Reading<'a>,
    outer: &'a [PathBuf],
    edits: Vec<Edit>,
}

impl Visit<'_> for Inliner<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let is_needless = NEEDLESS.iter().any(|name| attribute.path().is_ident(name));
        if is_needless || holds(attribute, self.reading.options) == Some(true) {
            self.edits.push(self.code.removal(range(attribute)));
        }
    }
}

impl Inliner<'_> {
    /// A `#[path]` is relative to `here`, and other modules are found in `folder`.
    fn inline(
        &mut self,
        items: &[Item],
        here: &Path,
        folder: &Path,
        is_conditional: bool,
    ) -> Result<()> {
        for item in items {
            let Item::Mod(module) = item else { continue };
            if module.attrs.iter().any(|mark| holds(mark, self.reading.options) == Some(false)) {
                continue;
            }
            let name = syn::ext::IdentExt::unraw(&module.ident);
            let mut inner = folder.join(name.to_string());
            let is_conditional = is_conditional || module.attrs.iter().any(is_condition);
            if let Some((_, items)) = &module.content {
                self.inline(items, &inner, &inner, is_conditional)?;
                continue;
            }
            let mut file = folder.join(format!("{name}.rs"));
            if let Some((attribute, path)) = module.attrs.iter().find_map(path_in) {
                file = here.join(path);
                inner = file.with_file_name("");
                self.edits.push(self.code.removal(range(attribute)));
            } else if inner.join("mod.rs").exists() {
                file = inner.join("mod.rs");
            }
            let place = self.code.place(range(&module.ident).start);
            let has_other_path = |mark: &Attribute| {
                mark.path().is_ident("cfg_attr") && words_in(mark).contains("path")
            };
            ensure!(
                !module.attrs.iter().any(has_other_path),
                "{place}: the file of `{name}` depends on a condition"
            );
            // rustc misses it only if its condition holds.
            if is_conditional && !file.exists() {
                continue;
            }
            let body = read_module(&file, &inner, self.reading, self.outer);
            self.edits.push((range(&module.semi), body.context(place)?.between(" {\n", "\n}\n")));
        }
        Ok(())
    }
}

fn path_in(attribute: &Attribute) -> Option<(&Attribute, String)> {
    let pair =
        attribute.meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
    match &pair.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(path), .. }) => Some((attribute, path.value())),
        _ => None,
    }
}
