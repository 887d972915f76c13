use std::time::Duration;

use leptos::prelude::*;

use super::{Icon, IconButton};
use crate::platform::words::t;

const SHOWN_FOR: Duration = Duration::from_secs(5);

thread_local!(static NOTICE: ArcRwSignal<(u32, Option<String>)> = ArcRwSignal::default());

/// Shows a sentence for a few seconds. It outlasts a change of page.
pub(crate) fn notify(text: String) {
    let notice = NOTICE.with(Clone::clone);
    let number = notice.with_untracked(|(number, _)| number + 1);
    notice.set((number, Some(text)));
    let hide = move || {
        if notice.with_untracked(|(latest, _)| *latest == number) {
            notice.set((number, None));
        }
    };
    set_timeout(hide, SHOWN_FOR);
}

#[component]
pub(crate) fn Notices() -> impl IntoView {
    let text = || NOTICE.with(|notice| notice.get().1);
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
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_closed = RwSignal::new(false);
    let close = move || view! { <IconButton icon="close" label=t!("close") on_press=move || is_closed.set(true) /> };
    let banner = view! {
        <div class="banner" role="alert">
            <Icon name="warning" />
            <p tabindex=closable.then_some("0")>{text}</p>
            {children.map(|children| children())}
            {closable.then(close)}
        </div>
    };
    // Closed, it leaves the page, so that the one beneath it shows.
    let mut banner = Some(banner.into_any());
    move || banner.take().filter(|_| !is_closed.get())
}
