use std::time::Duration;

use leptos::ev::{MouseEvent, hashchange};
use leptos::prelude::*;
use web_sys::Element;

use super::{Icon, IconButton, focus_first};
use crate::platform::words::t;

const SHOWN_FOR: Duration = Duration::from_secs(5);

/// A notice this new was given on the way to a screen, and is about that one.
const FRESH_MILLISECONDS: f64 = 500.0;

thread_local! {
    /// With the time at which it was given.
    static NOTICE: ArcRwSignal<Option<(f64, String)>> = ArcRwSignal::default();
}

/// Shows a sentence for a few seconds, or until the screen that it is about is left.
pub(crate) fn notify(text: String) {
    let now = js_sys::Date::now();
    NOTICE.with(|notice| notice.set(Some((now, text))));
    set_timeout(move || hide_given_by(now), SHOWN_FOR);
}

fn hide_given_by(time: f64) {
    NOTICE
        .with(|notice| notice.maybe_update(|it| it.take_if(|(given, _)| *given <= time).is_some()));
}

#[component]
pub(crate) fn Notices() -> impl IntoView {
    window_event_listener(hashchange, |_| hide_given_by(js_sys::Date::now() - FRESH_MILLISECONDS));
    let text = || NOTICE.with(|notice| notice.get().map(|(_, text)| text));
    view! {
        <div class="notices" role="status">
            {move || text().map(|text| view! { <p class="notice">{text}</p> })}
        </div>
    }
}

/// A warning that stays, with buttons as its children.
#[component]
pub(crate) fn Banner(
    text: String,
    /// At a table, where it covers something, it can be closed.
    #[prop(optional)]
    closable: bool,
    /// On a phone, its buttons get a line of their own.
    #[prop(optional)]
    is_tall: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    strip(text, closable, true, if is_tall { "banner tall" } else { "banner" }, children)
}

/// The same for news that is no warning. It can be closed.
#[component]
pub(crate) fn Note(text: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    strip(text, true, false, "banner note", children)
}

/// At a table, banners lie on each other. This brings up the one beneath, or else the top one again.
fn raise_next(event: MouseEvent) {
    let Ok(Some(banner)) = event_target::<Element>(&event).closest(".banner") else { return };
    let _ = banner.class_list().remove_1("is-raised");
    let _ = banner.previous_element_sibling().map(|next| next.class_list().add_1("is-raised"));
    focus_first(&[".banner.is-raised .banner-next", ".aside .banner:last-of-type .banner-next"]);
}

fn strip(
    text: String,
    closable: bool,
    is_warning: bool,
    class: &'static str,
    children: Option<Children>,
) -> impl IntoView {
    let is_closed = RwSignal::new(false);
    let close = move || view! { <IconButton icon="close" label=t!("close") on_press=move || is_closed.set(true) /> };
    let banner = view! {
        <div class=class role=if is_warning { "alert" } else { "status" }>
            {is_warning.then(|| view! { <Icon name="warning" /> })}
            <p tabindex=closable.then_some("0")>{text}</p>
            {children.map(|children| children())}
            <button type="button" class="icon-button banner-next" title=t!("notice-next") aria-label=t!("notice-next") on:click=raise_next>
                <Icon name="next" />
            </button>
            {closable.then(close)}
        </div>
    };
    // Closed, it leaves the page, so that the one beneath it shows.
    let mut banner = Some(banner.into_any());
    move || banner.take().filter(|_| !is_closed.get())
}
