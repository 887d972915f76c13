//! The layouts that both games' illustrations share.

use leptos::prelude::*;

use crate::ui::Art;

pub(super) fn art(id: String) -> AnyView {
    view! { <Art id class="rules-art" /> }.into_any()
}

/// Pictures in a layout of `rules.css`, with words that say what they show.
pub(super) fn captioned(layout: &'static str, pictures: Vec<AnyView>, caption: String) -> AnyView {
    view! {
        <figure class="rules-figure">
            <div class=layout>{pictures}</div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
    .into_any()
}

/// An item of a [`list`]: a picture, perhaps a name, a sentence, and small print.
pub(super) fn entry(
    picture: AnyView,
    name: Option<String>,
    text: String,
    notes: Vec<String>,
) -> AnyView {
    view! {
        <li>
            <div class="rules-picture">{picture}</div>
            <div>
                {name.map(|name| view! { <h3>{name}</h3> })}
                <p>{text}</p>
                {notes.into_iter().map(|note| view! { <small>{note}</small> }).collect_view()}
            </div>
        </li>
    }
    .into_any()
}

pub(super) fn list(layout: &'static str, entries: Vec<AnyView>) -> AnyView {
    view! { <ul class=format!("rules-list {layout}")>{entries}</ul> }.into_any()
}

/// One face, large, beside what its parts mean: a symbol and a sentence for each.
pub(super) fn anatomy(face: AnyView, parts: Vec<(&str, String)>) -> AnyView {
    let part = |(id, text): (&str, String)| entry(art(id.to_owned()), None, text, Vec::new());
    let parts = list("rules-key", parts.into_iter().map(part).collect());
    view! { <div class="rules-figure rules-anatomy"><div>{face}</div> {parts}</div> }.into_any()
}
