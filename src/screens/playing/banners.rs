//! What a table says of its save.

use cairn_library::{Key, StoreError};
use leptos::prelude::*;

use crate::kit::{Banner, Button};
use crate::platform::storage::lasting::clears_after_a_week;
use crate::platform::storage::with_library;
use crate::platform::words::t;
use crate::screens::library::{KeepingNotice, unstored};
use crate::screens::news::take_news;
use crate::screens::share::{RecordFile, SecretsWarning, copy_link};

pub(crate) fn banners(
    key: Key,
    link: Callback<(), String>,
    file: Callback<(), RecordFile>,
) -> AnyView {
    let news = take_news(&key).map(|text| view! { <Banner text closable=true /> });
    let refusal = Memo::new(move |_| {
        let unsaved = with_library(|library| library.unsaved());
        unsaved.into_iter().find(|(unsaved, _)| *unsaved == key).map(|(_, cause)| cause)
    });
    let awaiting = RwSignal::new(None);
    let unsaved_banner = move |cause| {
        let text = match cause {
            StoreError::Blocked => t!("storage-blocked"),
            StoreError::Full => t!("storage-full"),
        };
        view! {
            <Banner text closable=true is_tall=true>
                <Button icon="link" label=t!("share-copy") on_press=move || copy_link(link.run(())) />
                <Button
                    icon="download"
                    label=t!("share-download-short")
                    on_press=move || file.run(()).download_or_ask(awaiting)
                />
            </Banner>
        }
    };
    view! {
        {clears_after_a_week().then(KeepingNotice)}
        {news}
        {unstored(true)}
        {move || refusal.get().map(unsaved_banner)}
        <leptos::portal::Portal><SecretsWarning awaiting /></leptos::portal::Portal>
    }
    .into_any()
}
