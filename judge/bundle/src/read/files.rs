//! A crate as one text, with its modules inline and without its tests.

use crate::code::{range, Code, Edit};
use crate::syntax::{is_condition, words_in};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_core::text::read_text;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Lit, Meta, Token};

const MOST_MODULES: usize = 64;

/// Returns more edits for one file. Parsing is slow, so they share the parse that finds its modules.
pub type Editor<'a> = &'a dyn Fn(&Code, &syn::File) -> Vec<Edit>;

pub fn read_crate(root: &Path, editor: Editor) -> Result<Code> {
    read_module(root, root.parent().unwrap_or(root), editor, &[])
}

/// `folder` holds the files of the module's own modules. `outer` has those of the modules around it.
fn read_module(file: &Path, folder: &Path, editor: Editor, outer: &[PathBuf]) -> Result<Code> {
    let outer = &[outer, &[file.canonicalize().unwrap_or(file.into())]].concat();
    ensure!(outer.iter().all_unique(), "{} includes itself as a module", file.display());
    ensure!(outer.len() <= MOST_MODULES, "modules are nested more than {MOST_MODULES} files deep");
    let code = Code::from_file(file, without_shebang(&read_text(file)?).replace("\r\n", "\n"));
    let syntax = code.parse()?;
    if syntax.attrs.iter().any(is_for_tests) {
        return Ok(Code::default());
    }
    let mut edits = editor(&code, &syntax);
    if code.text.contains("#[cfg") || code.text.contains("#[test") {
        let places = conditional_parts(&syntax, is_for_tests);
        edits.extend(places.into_iter().map(|place| code.removal(place)));
    }
    let mut inliner = Inliner { code: &code, editor, outer, edits };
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
    editor: Editor<'a>,
    outer: &'a [PathBuf],
    edits: Vec<Edit>,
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
            if module.attrs.iter().any(is_for_tests) {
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
            let body = read_module(&file, &inner, self.editor, self.outer);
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

fn is_for_tests(attribute: &Attribute) -> bool {
    needs_test(&attribute.meta)
}

fn needs_test(condition: &Meta) -> bool {
    let Meta::List(list) = condition else { return condition.path().is_ident("test") };
    let parts = || {
        list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).unwrap_or_default()
    };
    match list.path.to_token_stream().to_string().as_str() {
        "cfg" | "all" => parts().iter().any(needs_test),
        "any" => parts().iter().all(needs_test),
        _ => false,
    }
}

/// The items, statements, fields and arms of `file` with an attribute that `is_wanted`.
pub fn conditional_parts(file: &syn::File, is_wanted: fn(&Attribute) -> bool) -> Vec<Range<usize>> {
    let mut parts = Parts { is_wanted, places: Vec::new() };
    parts.visit_file(file);
    parts.places
}

struct Parts {
    is_wanted: fn(&Attribute) -> bool,
    places: Vec<Range<usize>>,
}

impl Parts {
    fn check(&mut self, node: &impl ToTokens) {
        let leading_attributes = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input);
            input.parse::<TokenStream>().and(attributes)
        };
        let attributes = leading_attributes.parse2(node.to_token_stream()).unwrap_or_default();
        if attributes.iter().any(self.is_wanted) {
            self.places.push(range(node));
        }
    }
}

macro_rules! check_each {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            self.check(node);
            visit::$method(self, node);
        }
    )*};
}

impl Visit<'_> for Parts {
    check_each! {
        visit_item: Item,
        visit_impl_item: ImplItem,
        visit_trait_item: TraitItem,
        visit_stmt: Stmt,
        visit_field: Field,
        visit_field_value: FieldValue,
        visit_variant: Variant,
        visit_arm: Arm,
    }
}

/// The edits that remove the attributes with these `names`.
pub fn without_attributes(code: &Code, file: &syn::File, names: &[&str]) -> Vec<Edit> {
    struct Attributes<'a>(Vec<&'a Attribute>);
    impl<'a> Visit<'a> for Attributes<'a> {
        fn visit_attribute(&mut self, attribute: &'a Attribute) {
            self.0.push(attribute);
        }
    }
    let mut all = Attributes(Vec::new());
    all.visit_file(file);
    all.0.retain(|attribute| names.iter().any(|name| attribute.path().is_ident(name)));
    all.0.into_iter().map(|attribute| code.removal(range(attribute))).collect()
}
