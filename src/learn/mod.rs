//! The rules reference and the tutorials.

use leptos::prelude::*;

pub(crate) fn rules(game: &str) -> AnyView {
    game.to_owned().into_any()
}

pub(crate) fn rules_page(game: &str) -> AnyView {
    rules(game)
}

pub(crate) fn tutorial_page(game: &str) -> AnyView {
    rules(game)
}
