use leptos::prelude::*;

/// One of a few options, all in view.
#[component]
pub(crate) fn Choice(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let group = label.clone();
    let option = move |(place, text): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == place
                    on:change=move |_| on_choose.run((place,))
                />
                <span>{text}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{options.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub(crate) fn Switch(
    label: String,
    #[prop(optional)] detail: Option<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label} {detail.map(|detail| view! { <small>{detail}</small> })}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=checked
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
}
