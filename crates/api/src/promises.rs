//! What a crate promises to the programs that use it, as lines of text that stay the same under
//! any compatible change.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fmt, fs};

use public_api::PublicItem;
use public_api::tokens::Token;
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

use crate::Result;

/// The compiler implements these, and no stable program can name them.
const UNSTABLE_TRAITS: [&str; 3] = ["Freeze for ", "StructuralPartialEq for ", "UnsafeUnpin for "];
const REQUIRES: &str = " requires ";

pub(crate) struct Promises(BTreeSet<String>);

impl Promises {
    pub(crate) fn read(json: &Path) -> Result<Self> {
        let docs: Crate = serde_json::from_slice(&fs::read(json)?)?;
        let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
        let mut lines = BTreeSet::new();
        for public in api.items() {
            let Some(item) = docs.index.get(&public.id()) else { continue };
            let parent = public.parent_id().and_then(|id| docs.index.get(&id));
            let (path, line) = signature(public, item);
            if is_promise(item, parent, &line) {
                lines.extend(members(item, &docs).map(|members| format!("{path}{members}")));
                // A function may become const.
                lines.insert(line.replacen("pub const fn ", "pub fn ", 1));
                lines.insert(line);
            }
        }
        Ok(Self(lines))
    }

    /// The lines of `released` that no longer hold.
    pub(crate) fn broken<'a>(&self, released: &'a str) -> Vec<&'a str> {
        released.lines().filter(|line| !self.0.contains(*line) && !self.asks_less(line)).collect()
    }

    /// Whether `released` lists what a trait requires, and some of that has gained a default.
    fn asks_less(&self, released: &str) -> bool {
        let Some((name, then)) = released.split_once(REQUIRES) else { return false };
        let now = self.0.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(REQUIRES));
        now.is_some_and(|now| now.split(' ').all(|item| then.split(' ').any(|old| old == item)))
    }
}

impl fmt::Display for Promises {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn is_promise(item: &Item, parent: Option<&Item>, line: &str) -> bool {
    match (&item.inner, parent.map(|parent| &parent.inner)) {
        (ItemEnum::Impl(block), _) => {
            !block.is_negative && !UNSTABLE_TRAITS.iter().any(|name| line.contains(name))
        }
        // The line of the trait's impl says all of it.
        (ItemEnum::Function(_), Some(ItemEnum::Impl(block))) => block.trait_.is_none(),
        _ => true,
    }
}

/// The item's own path, and its declaration. Other paths there run through private modules, which
/// may be renamed, so they keep only their last name, and their crate if it is one of ours.
fn signature(public: &PublicItem, item: &Item) -> (String, String) {
    let is_path = |token: &Token| {
        matches!(token, Token::Identifier(_) | Token::Type(_) | Token::Function(_))
            || token.text() == "::"
    };
    let tokens: Vec<&Token> = public.tokens().collect();
    let mut own = matches!(item.inner, ItemEnum::Impl(_)).then(String::new);
    let mut line = String::new();
    for run in tokens.chunk_by(|a, b| is_path(a) && is_path(b)) {
        let text: String = run.iter().map(|token| token.text()).collect();
        line += &match (text.split_once("::"), text.rsplit_once("::")) {
            _ if is_path(run[0]) && own.is_none() => own.insert(text).clone(),
            (Some((first, _)), Some((_, last))) if first.starts_with("cairn_") => {
                format!("{first}::{last}")
            }
            (Some(("std" | "core" | "alloc", _)), Some((_, last))) => last.to_owned(),
            _ => text,
        };
    }
    (own.unwrap_or_default(), line)
}

/// The members that a program has to name in full: the variants that it matches, the fields that
/// it builds, the items that it implements.
fn members(item: &Item, docs: &Crate) -> Option<String> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    let names = |ids: &[Id]| -> Vec<String> {
        ids.iter().filter_map(|id| docs.index.get(id)?.name.clone()).collect()
    };
    let sorted = |ids: &[Id]| Vec::from_iter(BTreeSet::from_iter(names(ids))).join(" ");
    let only = |members: String| Some(format!(" has only {{ {members} }}"));
    match &item.inner {
        // In their order, which casts and comparisons show.
        ItemEnum::Enum(it) if !it.has_stripped_variants => only(names(&it.variants).join(" ")),
        ItemEnum::Struct(it) => match &it.kind {
            StructKind::Plain { fields, has_stripped_fields: false } => only(sorted(fields)),
            StructKind::Unit => Some(" has no fields".into()),
            // A tuple's declaration lists its fields, the private ones too.
            _ => None,
        },
        ItemEnum::Variant(it) => match &it.kind {
            VariantKind::Struct { fields, has_stripped_fields: false } => only(sorted(fields)),
            _ => None,
        },
        ItemEnum::Trait(it) => {
            let mut required = it.items.clone();
            required.retain(|id| docs.index.get(id).is_some_and(is_required));
            Some(format!("{REQUIRES}{{ {} }}", sorted(&required)).replace("{  }", "{ }"))
        }
        _ => None,
    }
}

fn is_required(item: &Item) -> bool {
    match &item.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        _ => true,
    }
}
