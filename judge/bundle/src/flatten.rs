//! The library's items in one module, where they need no imports and little visibility.

use crate::code::{range, replacement, Code, Edit};
use crate::syntax::{imports, is_condition, name_of, Import, Names};
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;
use syn::{ImplItem, Item, Visibility};

/// `library` with all its items in the one module `items`, for a solution that has the words
/// `in_solution`. It does not compile if two items have one name.
pub fn flatten(library: &Code, in_solution: &Names) -> Result<Code> {
    let file = library.parse()?;
    let mut flattener = Flattener {
        library,
        in_solution,
        from_std: BTreeSet::new(),
        kept_modules: Vec::new(),
        edits: Vec::new(),
    };
    flattener.dissolve(&file.items);
    let exports = file.items.iter().flat_map(imports).map(|export| export.local).join(", ");
    let from_std =
        String::from_iter(flattener.from_std.iter().map(|path| format!("use std::{path};\n")));
    // Code for one CPU keeps its module, which is now beside its callers.
    let beside = |text: String, module: &String| {
        text.replace(&format!("super::{module}::"), &format!("self::{module}::"))
    };
    let items = flattener.kept_modules.iter().fold(library.edited(flattener.edits).text, beside);
    Ok(Code::new(format!(
        "pub use self::items::{{{exports}}};\nmod items {{\nuse super::*;\n{from_std}{items}}}\n"
    )))
}

struct Flattener<'a> {
    library: &'a Code,
    in_solution: &'a Names,
    /// The paths below `std` that the modules import.
    from_std: BTreeSet<String>,
    kept_modules: Vec<String>,
    edits: Vec<Edit>,
}

impl Flattener<'_> {
    fn dissolve(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Mod(module @ syn::ItemMod { content: Some((braces, inner)), .. }) => {
                    let open = braces.span.open().byte_range();
                    if module.attrs.iter().any(is_condition) {
                        self.kept_modules.push(module.ident.to_string());
                        self.edits.push(replacement(open, "{\nuse super::*;"));
                        let own = inner
                            .iter()
                            .filter(|item| imports(item).iter().any(|import| !is_from_std(import)));
                        self.edits.extend(own.map(|item| self.library.removal(range(item))));
                    } else {
                        self.edits.push(replacement(range(item).start..open.end, ""));
                        self.edits.push(replacement(braces.span.close().byte_range(), ""));
                        self.dissolve(inner);
                    }
                }
                Item::Use(_) => {
                    let from_std = imports(item).into_iter().filter(is_from_std);
                    self.from_std.extend(from_std.map(|import| import.path[1..].join("::")));
                    self.edits.push(self.library.removal(range(item)));
                }
                _ => self.hide_what_the_solution_never_names(item),
            }
        }
    }

    /// Types stay public, since a public signature may have them.
    fn hide_what_the_solution_never_names(&mut self, item: &Item) {
        let mut hide = |visibility: &Visibility, name: Option<&syn::Ident>| {
            let is_named = name.is_some_and(|name| self.in_solution.contains(&name.to_string()));
            match visibility {
                Visibility::Inherited => {}
                Visibility::Public(_) if is_named => {}
                _ => self.edits.push(replacement(range(visibility), "")),
            }
        };
        match item {
            Item::Fn(function) => hide(&function.vis, name_of(item)),
            Item::Const(constant) => hide(&constant.vis, name_of(item)),
            Item::Struct(definition) => {
                // `Pos { row, ..other }` needs a field that it does not name.
                let is_named = self.in_solution.contains(&definition.ident.to_string());
                for field in &definition.fields {
                    hide(&field.vis, if is_named { name_of(item) } else { field.ident.as_ref() });
                }
            }
            Item::Impl(block) => {
                for member in &block.items {
                    match member {
                        ImplItem::Fn(method) => hide(&method.vis, Some(&method.sig.ident)),
                        ImplItem::Const(constant) => hide(&constant.vis, Some(&constant.ident)),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}

fn is_from_std(import: &Import) -> bool {
    import.path[0] == "std"
}
