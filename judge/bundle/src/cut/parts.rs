//! The parts of the library, as the parser finds them.

use crate::code::{range, Code};
use crate::syntax::{imports, is_condition, name_of, Import, Names};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;
use std::vec::IntoIter;
use syn::{ImplItem, Item, ItemImpl, ItemTrait, TraitItem, UseTree, Visibility};

/// Starts each comment that is meant for the bundler.
pub const MARK: &str = "// bundle: ";
const OPTIONAL: &str = "// bundle: optional";

/// The number of the part that is the whole library.
pub const ROOT: usize = 0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Module,
    /// A type, a function or a constant.
    Item,
    Trait,
    /// An impl with no trait.
    Methods,
    /// An impl of the trait that gives the part its name. `header` has that trait and the type.
    TraitImpl {
        header: Range<usize>,
    },
    /// A function or a constant in a trait or an impl.
    Member,
    /// A `use` or a group in it, with a part for each name.
    Imports,
    Import {
        path: Vec<String>,
        is_public: bool,
    },
    /// A macro or, with no name, the call of one.
    Other,
}

/// A piece of the text that stays or goes whole, but for the parts inside it.
#[derive(Serialize, Deserialize)]
pub struct Part {
    pub kind: Kind,
    pub name: String,
    pub place: Range<usize>,
    /// The part around it, which has a lower number. The root is its own parent.
    pub parent: usize,
    /// It is inside an item with a `cfg`, which rustc may skip.
    pub is_conditional: bool,
    /// The parts that must stay if this one does.
    pub needs: BTreeSet<usize>,
    /// If there are any, it stays once all of these parts do.
    pub follows: Vec<usize>,
    /// It follows them only if rustc misses it.
    pub is_optional: bool,
    /// The words in those pieces of it that are under a `cfg` that is off.
    pub unchecked_words: Names,
}

/// The parts in the order of the text.
pub fn list(library: &Code, file: &syn::File) -> Vec<Part> {
    let mut lister = Lister { text: &library.text, parts: Vec::new() };
    lister.add(Kind::Module, String::new(), 0..library.text.len(), ROOT);
    lister.add_items(&file.items, ROOT);
    lister.parts
}

/// The innermost part that holds the byte `at`.
pub fn part_at(parts: &[Part], at: usize) -> usize {
    let mut number = parts.partition_point(|part| part.place.start <= at) - 1;
    while number != ROOT && !parts[number].place.contains(&at) {
        number = parts[number].parent;
    }
    number
}

/// The module that the part `number` is in.
pub fn module_of(parts: &[Part], number: usize) -> usize {
    let parent = parts[number].parent;
    if parts[parent].kind == Kind::Module {
        return parent;
    }
    module_of(parts, parent)
}

/// The parts that are directly inside the part `number`.
pub fn children(parts: &[Part], number: usize) -> impl Iterator<Item = usize> + '_ {
    let end = parts[number].place.end;
    let inside = (number + 1..parts.len()).take_while(move |&other| parts[other].place.start < end);
    inside.filter(move |&other| parts[other].parent == number)
}

impl Part {
    /// Whether a path or a method call can refer to it.
    pub fn can_be_named(&self, parts: &[Part]) -> bool {
        match self.kind {
            Kind::Item | Kind::Trait => true,
            Kind::Member => !matches!(parts[self.parent].kind, Kind::TraitImpl { .. }),
            _ => false,
        }
    }
}

struct Lister<'a> {
    text: &'a str,
    parts: Vec<Part>,
}

impl Lister<'_> {
    fn add(&mut self, kind: Kind, name: String, place: Range<usize>, parent: usize) -> usize {
        self.parts.push(Part {
            is_optional: self.text[..place.start].trim_end().ends_with(OPTIONAL),
            is_conditional: self.parts.get(parent).is_some_and(|parent| parent.is_conditional),
            needs: BTreeSet::from([parent]),
            follows: Vec::new(),
            unchecked_words: Names::new(),
            kind,
            name,
            place,
            parent,
        });
        self.parts.len() - 1
    }

    fn add_items(&mut self, items: &[Item], module: usize) {
        for item in items {
            let place = range(item);
            match item {
                Item::Mod(inner) => {
                    let number = self.add(Kind::Module, inner.ident.to_string(), place, module);
                    self.parts[number].is_conditional |= inner.attrs.iter().any(is_condition);
                    self.add_items(inner.content.as_ref().map_or(&[], |(_, items)| items), number);
                }
                Item::Use(statement) => {
                    let number = self.add(Kind::Imports, String::new(), place, module);
                    let is_public = !matches!(statement.vis, Visibility::Inherited);
                    let mut names = imports(item).into_iter();
                    self.add_imports(&statement.tree, &mut names, is_public, number);
                }
                Item::Trait(definition) => self.add_trait(definition, place, module),
                Item::Impl(block) => self.add_impl(block, place, module),
                Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                    self.add(Kind::Other, name.to_string(), place, module);
                }
                _ => {
                    let name = name_of(item).map(ToString::to_string);
                    let kind = if name.is_some() { Kind::Item } else { Kind::Other };
                    self.add(kind, name.unwrap_or_default(), place, module);
                }
            }
        }
    }

    /// `names` are those of the whole statement, from the first one in `tree` on.
    fn add_imports(
        &mut self,
        tree: &UseTree,
        names: &mut IntoIter<Import>,
        is_public: bool,
        parent: usize,
    ) {
        let mut end = tree;
        while let UseTree::Path(path) = end {
            end = &path.tree;
        }
        if let UseTree::Group(group) = end {
            let number = self.add(Kind::Imports, String::new(), range(tree), parent);
            group.items.iter().for_each(|inner| self.add_imports(inner, names, is_public, number));
        } else if let Some(Import { path, local, .. }) = names.next() {
            self.add(Kind::Import { path, is_public }, local, range(tree), parent);
        }
    }

    fn add_trait(&mut self, definition: &ItemTrait, place: Range<usize>, module: usize) {
        let number = self.add(Kind::Trait, definition.ident.to_string(), place, module);
        for member in &definition.items {
            let name = match member {
                TraitItem::Fn(method) => &method.sig.ident,
                TraitItem::Const(constant) => &constant.ident,
                _ => continue,
            };
            self.add(Kind::Member, name.to_string(), range(member), number);
        }
    }

    fn add_impl(&mut self, block: &ItemImpl, place: Range<usize>, module: usize) {
        let number = match &block.trait_ {
            Some((_, path, _)) => {
                let header = range(path).start..range(&block.self_ty).end;
                let name = path.segments.last().map(|last| last.ident.to_string());
                self.add(Kind::TraitImpl { header }, name.unwrap_or_default(), place, module)
            }
            None => self.add(Kind::Methods, String::new(), place, module),
        };
        for member in &block.items {
            let name = match member {
                ImplItem::Fn(method) => &method.sig.ident,
                ImplItem::Const(constant) => &constant.ident,
                _ => continue,
            };
            self.add(Kind::Member, name.to_string(), range(member), number);
        }
    }
}
