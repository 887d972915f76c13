use cairn_core::{Game, Next, Record};
use leptos::ev::FocusEvent;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::outlets::{has_share_sheet, share_link};
use super::{RecordFile, SecretsWarning, copy_link, link_of};
use crate::kit::qr_code;
use crate::kit::{Button, Sheet};
use crate::platform::words::t;

#[component]
pub(crate) fn ShareSheet<G: Game>(record: Record<G>, on_close: Callback<()>) -> impl IntoView {
    let is_over = record.position().next() == Next::Over;
    let about = if is_over { t!("share-about-finished") } else { t!("share-about") };
    sheet(link_of(&record), RecordFile::of(&record, ""), about, on_close)
}

fn sheet(link: String, file: RecordFile, about: String, on_close: Callback<()>) -> AnyView {
    let code = qr_code(&link);
    let link = StoredValue::new(link);
    let awaiting = RwSignal::new(None);
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let share_button = move || {
        let on_press = move || share_link(link.get_value());
        view! { <Button icon="share" label=t!("share-system") on_press /> }
    };
    view! {
        <Sheet title=t!("share-title") on_close>
            <p>{about}</p>
            {code}
            <input
                type="text"
                class="share-link"
                readonly
                aria-label=t!("share-link")
                value=link.get_value()
                on:focus=select
            />
            <div class="share-actions">
                <Button
                    icon="copy"
                    class="primary"
                    label=t!("share-copy")
                    on_press=move || copy_link(link.get_value())
                />
                {has_share_sheet().then(share_button)}
                <Button
                    icon="download"
                    label=t!("share-download")
                    on_press=move || file.clone().download_or_ask(awaiting)
                />
            </div>
        </Sheet>
        <SecretsWarning awaiting />
    }
    .into_any()
}
