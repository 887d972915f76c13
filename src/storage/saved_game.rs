//! A save on its table.

use std::cell::RefCell;
use std::time::Duration;

use cairn_games::with_game;
use cairn_library::{Elsewhere, Key, OpenGame, StoreError};
use leptos::prelude::*;

use super::keeping::{KeepingNotice, ask_to_persist, clears_after_a_week};
use super::{CHANGED_ELSEWHERE, LIBRARY, change_library, with_library};
use crate::library::UnopenedPage;
use crate::route::Route;
use crate::session::Session;
use crate::share::{RecordFile, SecretsWarning, copy_link, link_of};
use crate::table::{Table, frame_with};
use crate::text::t;
use crate::ui::{Banner, Button};

/// Longer than any pause between the moves of a computer's turn.
const FOLLOWS_FOR: Duration = Duration::from_secs(8);

thread_local!(static NEWS: RefCell<Option<(Key, String)>> = const { RefCell::new(None) });

/// The address of a save's table, which will show `news` until it is dismissed.
pub(crate) fn open_with_news(key: &Key, news: Option<String>) -> Route {
    NEWS.set(news.map(|news| (key.clone(), news)));
    Route::Game(key.to_string())
}

#[component]
pub(crate) fn SavedGame(key: String) -> impl IntoView {
    let key = Key::named(&key);
    let summary = LIBRARY.with(|library| library.entry(&key)?.summary());
    let table = summary.and_then(|summary| with_game!(summary.game, G => table::<G>(&key)));
    table.unwrap_or_else(|| view! { <UnopenedPage key /> }.into_any())
}

fn table<G: Table>(key: &Key) -> Option<AnyView> {
    let (open_game, record, notes) = LIBRARY.with(|library| library.open::<G>(key))?;
    let session = Session::new(record, notes);
    keep_saved(session, open_game);
    ask_to_persist();
    let link = Callback::new(move |()| session.with_record(link_of));
    let file = Callback::new(move |()| session.with_record(|record| RecordFile::of(record, "")));
    Some(frame_with(session, banners(key.clone(), link, file)))
}

fn keep_saved<G: Table>(session: Session<G>, mut open_game: OpenGame<G>) {
    let is_following = following();
    // Were both tabs to play the computers' turns, they would not agree on them.
    Effect::new(move || {
        if is_following.get() {
            session.hold();
        }
    });
    Effect::new(move || {
        CHANGED_ELSEWHERE.with(Track::track);
        let notes = session.notes();
        let elsewhere = session
            .with_record(|record| change_library(|library| open_game.sync(library, record, notes)));
        untrack(|| match elsewhere {
            Some(Elsewhere::Moved(record, notes)) => {
                is_following.set(true);
                session.change_notes(|own| *own = notes);
                session.follow(*record);
            }
            Some(Elsewhere::Conflict) => {
                open_with_news(open_game.key(), Some(t!("storage-conflict"))).replace();
            }
            None => {}
        });
    });
}

/// Falls back to false when this tab is used, or has not been set again for a while.
fn following() -> RwSignal<bool> {
    let is_following = RwSignal::new(false);
    let stop = move || {
        if is_following.try_get_untracked() == Some(true) {
            is_following.set(false);
        }
    };
    for event in ["pointerdown", "keydown", "click"] {
        let listener = window_event_listener_untyped(event, move |_| stop());
        on_cleanup(move || listener.remove());
    }
    Effect::new(move || {
        if is_following.get()
            && let Ok(timer) = set_timeout_with_handle(stop, FOLLOWS_FOR)
        {
            on_cleanup(move || timer.clear());
        }
    });
    is_following
}

fn banners(key: Key, link: Callback<(), String>, file: Callback<(), RecordFile>) -> AnyView {
    let news = NEWS.take().filter(|(about, _)| *about == key).map(|(_, news)| news);
    let news = RwSignal::new(news);
    let news_banner = move |text| {
        view! {
            <Banner text>
                <Button label=t!("storage-understood") on_press=move || news.set(None) />
            </Banner>
        }
    };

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
            <Banner text>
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
        {move || news.get().map(news_banner)}
        {move || refusal.get().map(unsaved_banner)}
        {clears_after_a_week().then(KeepingNotice)}
        <SecretsWarning awaiting />
    }
    .into_any()
}
