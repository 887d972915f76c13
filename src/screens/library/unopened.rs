//! Saves that cannot be opened as they are.

use cairn_library::{Entry, Key};
use leptos::prelude::*;

use super::card::{game_title, players};
use crate::kit::{Button, Icon, Page, notify};
use crate::platform::route::Route;
use crate::platform::storage::{change_library, with_library};
use crate::platform::words::t;
use crate::screens::news::open_with_news;
use crate::screens::share::download;

/// Says what is wrong with a save, and offers what can still be had of it.
pub(super) fn unopened(key: Key, entry: Entry) -> AnyView {
    let (title, text, remains) = match entry {
        Entry::Later => (t!("library-later"), t!("library-later-detail"), None),
        Entry::Damaged(None) => (t!("library-damaged"), t!("library-damaged-wholly"), None),
        Entry::Damaged(Some((game, header)))
        | Entry::Game(cairn_library::Summary { game, header, .. }) => {
            let title = t!("library-damaged-game", game = game_title(game));
            (title, t!("library-damaged-partly"), Some(header))
        }
    };
    let key = StoredValue::new(key);
    let recover = move || match change_library(|library| library.recover(&key.read_value())) {
        Some(copy) => open_with_news(&copy, Some(t!("library-recovered"))).go(),
        None => notify(t!("library-damaged-wholly")),
    };
    let download_raw = move || {
        let raw = with_library(|library| library.raw(&key.read_value())).unwrap_or_default();
        download(&format!("cairn-save-{}.txt", key.get_value()), &raw);
    };
    let recover_button =
        || view! { <Button icon="history" label=t!("library-recover") on_press=recover /> };
    view! {
        <div class="saved-main unopened">
            <Icon name="warning" />
            <div class="saved-text">
                <span class="saved-title"><strong>{title}</strong></span>
                {remains.as_ref().map(|header| players(header, &[], &[]))}
                <p class="muted">{text}</p>
                <div class="library-tools">
                    {remains.is_some().then(recover_button)}
                    <Button icon="download" label=t!("library-download-raw") on_press=download_raw />
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// Stands in for the table of a save that is missing, damaged or from a later Cairn.
#[component]
pub(crate) fn UnopenedPage(key: Key) -> impl IntoView {
    let found = untrack(|| {
        with_library(|library| {
            let mut keys = library.list().into_iter().map(|listed| listed.key);
            let key = keys.find(|listed| listed.to_string() == key.to_string())?;
            Some(unopened(key.clone(), library.entry(&key)?))
        })
    });
    let title = t!("library-unopened-title");
    match found {
        Some(save) => {
            view! { <Page title><div class="card saved">{save}</div> {way_on()}</Page> }.into_any()
        }
        None => view! { <DeadEnd title text=t!("library-missing") /> }.into_any(),
    }
}

/// A page that says why there is no game here.
#[component]
pub(crate) fn DeadEnd(title: String, text: String) -> impl IntoView {
    view! { <Page title>{super::intake::report(Err(text))} {way_on()}</Page> }
}

fn way_on() -> impl IntoView {
    view! {
        <a class="button" href=Route::Library.href()><Icon name="library" /> {t!("library-title")}</a>
    }
}
