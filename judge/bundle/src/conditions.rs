//! The conditions of `#[cfg(..)]`, and the code under them.

use crate::code::range;
use crate::syntax::is_condition;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::ops::Range;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

/// Whether an option such as `unix` or `feature="a"` is set, if that is known.
pub type Options<'a> = &'a dyn Fn(&str) -> Option<bool>;

/// Whether the `cfg` or the `#[test]` in `attribute` holds, if that is known.
pub fn holds(attribute: &Attribute, options: Options) -> Option<bool> {
    let is_relevant = is_condition(attribute) || attribute.path().is_ident("test");
    is_relevant.then(|| value(&attribute.meta, options))?
}

fn value(condition: &Meta, options: Options) -> Option<bool> {
    let Meta::List(list) = condition else {
        return options(&condition.to_token_stream().to_string().replace(" = ", "="));
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let values = Vec::from_iter(parts.iter().map(|part| value(part, options)));
    // One part that is true decides `any`, and one that is false decides `all`.
    let deciding = list.path.is_ident("any");
    let whole = match values.contains(&Some(deciding)) {
        true => deciding,
        false => (!values.contains(&None)).then_some(!deciding)?,
    };
    Some(whole != list.path.is_ident("not"))
}

/// The parts of `file` whose condition is known to fail.
pub fn parts_that_are_off(file: &syn::File, options: Options) -> Vec<Range<usize>> {
    parts_with(file, &|attribute| holds(attribute, options) == Some(false))
}

/// The items, statements, fields and arms of `file` with an attribute that `is_wanted`.
pub fn parts_with(file: &syn::File, is_wanted: &dyn Fn(&Attribute) -> bool) -> Vec<Range<usize>> {
    let mut parts = Parts { is_wanted, attributes_met: 0, places: Vec::new() };
    parts.visit_file(file);
    parts.places
}

struct Parts<'a> {
    is_wanted: &'a dyn Fn(&Attribute) -> bool,
    /// A part is looked at only if such an attribute is somewhere inside it, since that is slow.
    attributes_met: usize,
    places: Vec<Range<usize>>,
}

fn leading_attributes(input: ParseStream) -> syn::Result<Vec<Attribute>> {
    let attributes = Attribute::parse_outer(input);
    input.parse::<TokenStream>().and(attributes)
}

macro_rules! check_each {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            let met_before = self.attributes_met;
            visit::$method(self, node);
            if self.attributes_met > met_before {
                let attributes = leading_attributes.parse2(node.to_token_stream()).unwrap_or_default();
                self.places.extend(attributes.iter().any(self.is_wanted).then(|| range(node)));
            }
        }
    )*};
}

impl Visit<'_> for Parts<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.attributes_met += usize::from((self.is_wanted)(attribute));
    }

    /// A module may also have its attributes inside it.
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.places.extend(module.attrs.iter().any(self.is_wanted).then(|| range(module)));
        module.content.iter().flat_map(|(_, items)| items).for_each(|item| self.visit_item(item));
    }

    check_each! {
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant, visit_arm: Arm
    }
}
