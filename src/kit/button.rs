use leptos::prelude::*;

use super::icon::Icon;

#[component]
pub(crate) fn Button(
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    /// Added to `button`: `primary`, `quiet` or `danger`.
    #[prop(optional)]
    class: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
    /// Whether a quick second tap is meant.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            data-repeats=repeats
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
    /// Whether a quick second tap is meant.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            data-repeats=repeats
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
