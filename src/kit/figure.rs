//! The layouts that both games' illustrations share.

use leptos::prelude::*;

use crate::kit::Art;

pub(crate) fn art(id: String) -> AnyView {
    view! { <Art id class="rules-art" /> }.into_any()
}

/// Pictures in a layout of `rules.css`, with words that say what they show.
pub(crate) fn captioned(layout: &'static str, pictures: Vec<AnyView>, caption: String) -> AnyView {
    view! {
        <figure class="rules-figure">
            <div class=layout>{pictures}</div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
    .into_any()
}

/// An item of a [`list`]: a symbol and what it means.
pub(crate) fn keyed(id: String, meaning: String) -> AnyView {
    view! { <li><div class="rules-picture">{art(id)}</div> {meaning}</li> }.into_any()
}

/// An item of a [`list`]: a picture beside a heading and more.
pub(crate) fn named(picture: AnyView, name: String, more: impl IntoAny) -> AnyView {
    let more = more.into_any();
    view! { <li><div class="rules-picture">{picture}</div> <div><h3>{name}</h3> {more}</div></li> }
        .into_any()
}

pub(crate) fn list(layout: &'static str, entries: Vec<AnyView>) -> AnyView {
    view! { <ul class=format!("rules-list {layout}")>{entries}</ul> }.into_any()
}

/// One face, large, beside what its parts mean: a symbol and a sentence for each.
pub(crate) fn anatomy(face: AnyView, parts: Vec<(&str, String)>) -> AnyView {
    let part = |(id, text): (&str, String)| keyed(id.to_owned(), text);
    let parts = list("rules-key", parts.into_iter().map(part).collect());
    view! { <div class="rules-figure rules-anatomy"><div>{face}</div> {parts}</div> }.into_any()
}
