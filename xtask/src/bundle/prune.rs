//! The part of the library that a solution uses.
//!
//! 1. rustc reports the dead code, and that is cut.
//! 2. rustc never calls an impl of std's traits dead. Nor one for a number or a tuple. So those for
//!    printing, operators and spaces are cut on trial, and come back if an error names them. No other
//!    impl is cut from a type that stays: losing a `Drop` or a `Deref` could change a program silently.
//! 3. What only those impls used is dead now, and is cut too.

use super::code::{range, Code, Edit};
use super::library::{self, Demands, KEEP};
use super::probe::{Probe, Report};
use super::solution::Solution;
use super::syntax::{for_each_module, imports, name_of, words_in, Names};
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use std::ops::Range;
use std::path::Path;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item, ItemImpl, Token, TraitItem};

const CUT_ON_TRIAL: [&str; 12] = [
    "Debug",
    "Display",
    "Not",
    "Add",
    "AddAssign",
    "Sub",
    "SubAssign",
    "BitAnd",
    "BitAndAssign",
    "BitOr",
    "BitOrAssign",
    "IndexMut",
];

/// A statement that calls this only finds the mistakes of a legend's author. A judge needs none.
const AUTHORS_CHECK: &str = "check_legend";

pub fn used_by(solution: &Solution, root: &Path) -> Result<Code> {
    let demands = Demands::of(solution);
    let probe = Probe::new(solution, true)?;
    let whole = library::read(root, &demands)?;
    let report = probe.check(&whole)?;
    probe.require_success(&report)?;
    let alive = cut(&whole, &report, solution, &demands)?;

    let mut on_trial =
        if demands.conditional.is_empty() { optional_impls(&alive)? } else { vec![] };
    loop {
        let trial =
            alive.edited(on_trial.iter().map(|part| alive.removal(part.place.clone())).collect());
        let report = probe.check(&trial)?;
        if report.errors.is_empty() || on_trial.is_empty() {
            probe.require_success(&report)?;
            let used = cut(&trial, &report, solution, &demands)?;
            return Ok(Code::new(used.text.replace(KEEP, "")));
        }
        let count = on_trial.len();
        on_trial.retain(|part| !report.errors.iter().any(|error| part.is_named_in(error)));
        if on_trial.len() == count {
            on_trial.clear();
        }
    }
}

/// An impl or a `derive` that the solution may not need.
struct OptionalImpl {
    trait_name: String,
    /// The words of the type that it is for.
    owner: Names,
    place: Range<usize>,
}

impl OptionalImpl {
    fn is_named_in(&self, error: &Diagnostic) -> bool {
        let text = error.rendered.as_deref().unwrap_or_default();
        let words = || text.split(|letter: char| !letter.is_alphanumeric());
        words().any(|word| word == self.trait_name) && words().any(|word| self.owner.contains(word))
    }
}

fn optional_impls(library: &Code) -> Result<Vec<OptionalImpl>> {
    let mut found = Vec::new();
    for_each_module(&library.parse()?.items, &mut |items| {
        for item in items {
            match item {
                Item::Impl(block) => found.extend(written_impl(block)),
                Item::Struct(definition) => found.extend(derived_impls(definition)),
                _ => {}
            }
        }
    });
    Ok(found)
}

fn written_impl(block: &ItemImpl) -> Option<OptionalImpl> {
    let trait_name = trait_of(block)?.to_string();
    let mut owner = words_in(&block.self_ty);
    let is_space = trait_name == "Space" && !owner.contains("Size") && !owner.contains("Volume");
    if is_space && !owner.contains("Direction") {
        // The spaces of numbers and tuples build on each other, so they come back together.
        owner.insert(trait_name.clone());
    }
    let is_optional = is_space || CUT_ON_TRIAL.contains(&&*trait_name);
    is_optional.then(|| OptionalImpl { trait_name, owner, place: range(block) })
}

/// A derived `Debug` needs that of each field, so it must go when they do.
fn derived_impls(definition: &syn::ItemStruct) -> Vec<OptionalImpl> {
    let lists = definition.attrs.iter().filter(|attribute| attribute.path().is_ident("derive"));
    let parser = Punctuated::<Ident, Token![,]>::parse_terminated;
    let traits = lists.flat_map(|list| list.parse_args_with(parser).unwrap_or_default());
    let as_impl = |name: Ident| OptionalImpl {
        trait_name: name.to_string(),
        owner: words_in(&definition.ident),
        place: range(&name),
    };
    traits.filter(|name| name == "Debug").map(as_impl).collect()
}

fn trait_of(block: &ItemImpl) -> Option<&Ident> {
    Some(&block.trait_.as_ref()?.1.segments.last()?.ident)
}

/// `library` without what `report` calls unused, and without all that depends on that.
fn cut(library: &Code, report: &Report, solution: &Solution, demands: &Demands) -> Result<Code> {
    let file = library.parse()?;
    let mut cutter = Cutter {
        library,
        report,
        demands,
        dead: Names::new(),
        dead_methods: Vec::new(),
        edits: Vec::new(),
    };
    let in_solution = words_in(&solution.syntax);
    for_each_module(&file.items, &mut |items| cutter.note_dead_names(items, &in_solution));
    cutter.cut_module(&file.items);
    cutter.visit_file(&file);
    Ok(library.edited(cutter.edits))
}

struct Cutter<'a> {
    library: &'a Code,
    report: &'a Report,
    demands: &'a Demands,
    /// The types and traits that go, and the functions and constants.
    dead: Names,
    /// Each is a trait, and a method that goes from it and from its impls.
    dead_methods: Vec<(Ident, Ident)>,
    edits: Vec<Edit>,
}

impl Visit<'_> for Cutter<'_> {
    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if let syn::Stmt::Expr(syn::Expr::Call(call), Some(_)) = statement {
            if words_in(&call.func).contains(AUTHORS_CHECK) {
                self.remove(range(statement));
            }
        }
        visit::visit_stmt(self, statement);
    }
}

impl Cutter<'_> {
    fn is_unused(&self, name: &Ident) -> bool {
        self.report.is_unused(&name.span().byte_range())
    }

    fn remove(&mut self, place: Range<usize>) {
        self.edits.push(self.library.removal(place));
    }

    fn note_dead_names(&mut self, items: &[Item], in_solution: &Names) {
        for item in items {
            if let Some(name) = name_of(item).filter(|name| self.is_unused(name)) {
                self.dead.insert(name.to_string());
            }
            // The solution may implement a trait that it names, so that keeps all its methods.
            let Item::Trait(definition) = item else { continue };
            for member in &definition.items {
                let TraitItem::Fn(method) = member else { continue };
                let owner = &definition.ident;
                if self.is_unused(&method.sig.ident) && !in_solution.contains(&owner.to_string()) {
                    self.dead_methods.push((owner.clone(), method.sig.ident.clone()));
                    self.remove(range(member));
                }
            }
        }
    }

    /// Returns whether the module keeps more than imports.
    fn cut_module(&mut self, items: &[Item]) -> bool {
        let mut has_content = false;
        let mut for_one_cpu = Vec::new();
        for item in items {
            let stays = match item {
                Item::Mod(module)
                    if module.attrs.iter().any(|mark| mark.path().is_ident("cfg")) =>
                {
                    for_one_cpu.push(module);
                    continue;
                }
                Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => self.cut_module(inner),
                Item::Use(_) => self.cut_imports(item),
                Item::Impl(block) => self.cut_impl(block),
                _ => !name_of(item).is_some_and(|name| self.is_unused(name)),
            };
            has_content |= stays && !matches!(item, Item::Use(_));
            if !stays {
                self.remove(range(item));
            }
        }
        // rustc has not seen such a module. It needs what its portable twin does, and goes with it.
        for (_, inner) in for_one_cpu.into_iter().flat_map(|module| &module.content) {
            self.cut_module(inner);
        }
        has_content
    }

    /// Returns whether `item` still imports anything.
    fn cut_imports(&mut self, item: &Item) -> bool {
        let mut keeps_some = false;
        for import in imports(item) {
            let is_needless =
                self.report.is_unused(&import.place) && !self.demands.names(&import.local);
            let is_dead =
                import.path[0] != "std" && self.dead.contains(&import.path[import.path.len() - 1]);
            if is_needless || is_dead {
                self.remove(import.place);
            } else {
                keeps_some = true;
            }
        }
        keeps_some
    }

    /// Returns whether `block` stays.
    fn cut_impl(&mut self, block: &ItemImpl) -> bool {
        let mut header = words_in(&block.self_ty);
        header.extend(block.trait_.iter().flat_map(|(_, path, _)| words_in(path)));
        if header
            .iter()
            .any(|word| word.starts_with(char::is_uppercase) && self.dead.contains(word))
        {
            return false;
        }
        let mut stays = block.trait_.is_some();
        for member in &block.items {
            let name = match member {
                ImplItem::Fn(method) => &method.sig.ident,
                ImplItem::Const(constant) => &constant.ident,
                _ => continue,
            };
            let is_dead = match trait_of(block) {
                Some(owner) => self.dead_methods.contains(&(owner.clone(), name.clone())),
                None => self.is_unused(name),
            };
            if is_dead {
                self.remove(range(member));
            }
            stays |= !is_dead;
        }
        stays
    }
}
