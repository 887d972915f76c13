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

#[component]
pub(crate) fn Button(
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    /// Added to `button`: `primary`, `quiet` or `danger`.
    #[prop(optional)]
    class: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            {icon.map(|name| view! { <Icon name /> })}
            {label}
        </button>
    }
}

/// Stays focusable while disabled, so that the keyboard keeps its place.
#[component]
pub(crate) fn IconButton(
    icon: &'static str,
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("icon-button {class}")
            title=label.clone()
            aria-label=label
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            <Icon name=icon />
        </button>
    }
}
