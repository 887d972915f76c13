//! Small pictures that several parts of the table use.

use cairn_core::Seat;
use cairn_moai::{Face, Larder, Sighting, Statues};
use leptos::prelude::*;

use super::face::{StatueFace, WorkerFace};
use crate::kit::Art;
use crate::platform::words::t;

pub(super) fn art(name: &str, class: &'static str) -> AnyView {
    view! { <Art id=format!("island.svg#{name}") class /> }.into_any()
}

pub(super) fn worker(seat: Seat, worker: Sighting, is_planned: bool) -> AnyView {
    let face = if worker.face == Face::Down { "down" } else { "up" };
    view! {
        <span
            class=format!("moai-worker seat-{seat}")
            class:is-planned=is_planned
            data-face=face
        >
            <WorkerFace seat strength=worker.strength face=worker.face />
        </span>
    }
    .into_any()
}

pub(super) fn statues(statues: Statues, fallen: bool) -> Vec<AnyView> {
    statues.heights().map(|height| statue(height, fallen)).collect()
}

pub(super) fn statue(height: u8, fallen: bool) -> AnyView {
    view! { <span class="moai-statue"><StatueFace height fallen /></span> }.into_any()
}

/// A picture with a number or a word.
pub(super) fn fact(picture: &str, text: impl IntoAny) -> AnyView {
    view! { <span class="moai-fact">{art(picture, "piece")} {text.into_any()}</span> }.into_any()
}

/// Food, then mouths.
pub(super) fn meal(larder: Larder) -> AnyView {
    let unseen = if larder.unseen_fishers > 0 { "+?" } else { "" };
    view! {
        <span class="moai-meal" class:is-short={larder.food + 3 * larder.unseen_fishers < larder.mouths}>
            {fact("food", format!("{}{unseen}", larder.food))}
            {fact("mouth", larder.mouths)}
        </span>
    }
    .into_any()
}

pub(super) fn meal_in_words(Larder { food, unseen_fishers, mouths }: Larder) -> String {
    t!("moai-meal", food = food, unseen = unseen_fishers, mouths = mouths)
}
