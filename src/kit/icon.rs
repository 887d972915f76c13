use cairn_core::Seat;
use leptos::prelude::*;

use super::sprite;

/// A symbol of a sprite under `public/art/`, as decoration: `<Art id="pieces.svg#coin" />`.
#[component]
pub(crate) fn Art(
    #[prop(into)] id: String,
    #[prop(into, default = "piece".to_owned())] class: String,
) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=sprite(&id) />
        </svg>
    }
}

#[component]
pub(crate) fn Icon(name: &'static str) -> impl IntoView {
    view! { <Art id=format!("icons.svg#{name}") class="icon" /> }
}

/// Sets `--seat` to the seat's colour.
pub(crate) fn seat_class(seat: Seat) -> String {
    format!("seat-{seat}")
}

/// A seat's shape, in its colour.
#[component]
pub(crate) fn Emblem(seat: Seat) -> impl IntoView {
    view! { <Art id=format!("pieces.svg#emblem-{seat}") class=format!("emblem seat-{seat}") /> }
}
