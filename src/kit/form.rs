use std::ops::RangeInclusive;

use cairn_core::whole_number;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::{IconButton, notify};
use crate::platform::words::t;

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

/// A small whole number, to tap up and down or to type.
#[component]
pub(crate) fn Stepper(
    /// For a screen reader, and for the eye unless there is a `caption`.
    label: String,
    #[prop(optional)] caption: Option<AnyView>,
    range: RangeInclusive<u8>,
    #[prop(into)] value: Signal<u8>,
    #[prop(into)] on_change: Callback<(u8,)>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let step = |icon, label, limit: u8, by: i8| {
        let on_press = move || on_change.run((value.get_untracked().saturating_add_signed(by),));
        let disabled = Signal::derive(move || value.get() == limit);
        view! { <IconButton icon label repeats=true disabled on_press /> }
    };
    let show = move |event| {
        event_target::<HtmlInputElement>(&event).set_value(&value.get_untracked().to_string())
    };
    let select = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let take = move |event| {
        let Some(typed) = whole_number(event_target_value(&event).trim()) else { return };
        let kept = typed.clamp(least.into(), most.into());
        on_change.run((kept as u8,));
        if kept != typed {
            notify(t!("stepper-range", least = least, most = most));
            event_target::<HtmlInputElement>(&event).set_value(&kept.to_string());
        }
    };
    view! {
        <div class="stepper">
            <span aria-hidden="true">{caption.unwrap_or_else(|| label.clone().into_any())}</span>
            <div>
                {step("minus", t!("stepper-less", what = label.as_str()), least, -1)}
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label=label.clone()
                    prop:value=move || value.get().to_string()
                    on:focus=select
                    on:input=take
                    on:change=show
                />
                {step("plus", t!("stepper-more", what = label.as_str()), most, 1)}
            </div>
        </div>
    }
}
