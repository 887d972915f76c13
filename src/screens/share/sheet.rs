use cairn_core::{Game, Next, Record};
use leptos::ev::FocusEvent;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::file::{RecordFile, SecretsWarning};
use super::link::link_of;
use super::outlets::{copy, has_share_sheet, send_link};
use crate::kit::{Button, Icon, Sheet, qr_code};
use crate::platform::route::Route;
use crate::platform::words::t;

#[component]
pub(crate) fn ShareSheet<G: Game>(
    record: Record<G>,
    on_close: Callback<()>,
    /// Runs when the link has been copied or shared.
    #[prop(optional, into)]
    on_sent: Option<Callback<()>>,
) -> impl IntoView {
    let is_over = record.position().next() == Next::Over;
    let about = if is_over { t!("share-about-finished") } else { t!("share-about") };
    let live = match Route::current() {
        Route::Game(key) if !is_over => Some(Route::Live(key)),
        _ => None,
    };
    sheet(link_of(&record), RecordFile::on_table(&record), about, live, on_close, on_sent)
}

fn sheet(
    link: String,
    file: RecordFile,
    about: String,
    live: Option<Route>,
    on_close: Callback<()>,
    on_sent: Option<Callback<()>>,
) -> AnyView {
    let awaiting = RwSignal::new(None);
    let more = view! {
        <Button
            icon="download"
            label=t!("share-download")
            on_press=move || file.clone().download_or_ask(awaiting)
        />
        {live.map(|table| view! { <a class="button" href=table.href()><Icon name="person" /> {t!("share-live")}</a> })}
    };
    let sheet = link_sheet(t!("share-title"), about, link, more.into_any(), on_close, on_sent);
    view! { {sheet} <SecretsWarning awaiting /> }.into_any()
}

/// Every way to send `link`, and `more` buttons after them.
pub(crate) fn link_sheet(
    title: String,
    about: String,
    link: String,
    more: AnyView,
    on_close: Callback<()>,
    on_sent: Option<Callback<()>>,
) -> AnyView {
    let sent = move || {
        on_sent.and_then(|on_sent| on_sent.try_run(()));
    };
    let code = qr_code(&link);
    let link = StoredValue::new(link);
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let share_button = move || {
        let on_press = move || send_link(link.get_value(), sent);
        view! { <Button icon="share" label=t!("share-system") on_press /> }
    };
    view! {
        <Sheet title on_close>
            <div class="share-about"><p>{about}</p> {code}</div>
            <input
                type="text"
                class="share-link"
                readonly
                aria-label=t!("share-link")
                value=link.get_value()
                on:focus=select
                on:copy=move |_| sent()
            />
            <div class="share-actions">
                <Button
                    icon="copy"
                    class="primary"
                    label=t!("share-copy")
                    on_press=move || copy(link.get_value(), t!("share-link-copied"), sent)
                />
                {has_share_sheet().then(share_button)}
                {more}
            </div>
        </Sheet>
    }
    .into_any()
}
