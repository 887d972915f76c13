//! Says when the browser does not keep the games, or may not keep them for long, and what helps.

use std::time::Duration;

use cairn_library::{StoreError, TABLE_PREFIX};
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::waiting::unstored_tables;
use crate::kit::{Banner, Button, Icon, Sheet, notify};
use crate::platform::dates::today;
use crate::platform::route::Route;
use crate::platform::settings::settings_refusal;
use crate::platform::storage::lasting::{
    asks_before_lasting, clears_after_a_week, is_apple_app, is_lasting, make_lasting,
};
use crate::platform::storage::{has_storage, peek_library, with_library};
use crate::platform::words::t;
use crate::screens::share::{copy, download};

const TOLD_KEY: &str = "cairn.told-of-clearing.1";
/// A notice that leaves the screen sooner, as when a file opens its table, has told nobody.
const READING_TIME: Duration = Duration::from_secs(6);

fn has_tables() -> bool {
    with_library(|library| !library.heads(TABLE_PREFIX, 0).is_empty())
}

pub(super) fn download_backup() {
    download(&format!("cairn-backup-{}.json", today()), &peek_library(|library| library.backup()));
}

fn backup_button() -> AnyView {
    // A banner has no room to say it beforehand.
    let on_press = || {
        if untrack(has_tables) {
            notify(t!("backup-holds-invitations"));
        }
        download_backup();
    };
    view! { <Button icon="download" label=t!("library-export") on_press /> }.into_any()
}

/// For wherever a backup is made.
pub(super) fn backup_warning() -> AnyView {
    let has_tables = Memo::new(|_| has_tables());
    (move || {
        has_tables.get().then(|| view! { <p class="muted">{t!("backup-holds-invitations")}</p> })
    })
    .into_any()
}

/// Why the games may be cleared, if they may.
fn risk() -> Option<String> {
    match is_lasting().get() {
        _ if clears_after_a_week() => Some(t!("storage-safari")),
        Some(false) if is_apple_app() => Some(t!("storage-app-may-be-cleared")),
        Some(false) if asks_before_lasting() => Some(t!("storage-needs-leave")),
        Some(false) => Some(t!("storage-may-be-cleared")),
        Some(true) | None => None,
    }
}

/// What helps best against that risk in this browser.
fn remedy() -> AnyView {
    if clears_after_a_week() {
        let is_open = RwSignal::new(false);
        return view! {
            <Button icon="home" label=t!("storage-move") on_press=move || is_open.set(true) />
            <Show when=move || is_open.get()><Portal>{moving_guide(is_open)}</Portal></Show>
        }
        .into_any();
    }
    if !asks_before_lasting() {
        return backup_button();
    }
    let ask = || {
        let granted = make_lasting();
        spawn_local(async move {
            notify(if granted.await { t!("storage-lasting") } else { t!("storage-declined") });
        });
    };
    view! { <Button icon="check" label=t!("storage-keep") on_press=ask /> }.into_any()
}

fn moving_guide(is_open: RwSignal<bool>) -> AnyView {
    let copy_games =
        || copy(peek_library(|library| library.backup()), t!("storage-move-copied"), || ());
    view! {
        <Sheet title=t!("storage-move") on_close=move || is_open.set(false)>
            <p>{t!("storage-move-why")}</p>
            <ol class="moving-steps">
                <li>
                    {t!("storage-move-take")}
                    <div class="share-actions">
                        <Button icon="copy" class="primary" label=t!("storage-move-copy") on_press=copy_games />
                        {backup_button()}
                    </div>
                    {backup_warning()}
                </li>
                <li>{t!("storage-move-install")}</li>
                <li>{t!("storage-move-bring")}</li>
            </ol>
        </Sheet>
    }
    .into_any()
}

/// Shown once on a device, if its browser may clear the games.
#[component]
pub(crate) fn KeepingNotice() -> impl IntoView {
    let is_news =
        RwSignal::new(has_storage() && peek_library(|library| library.kept(TOLD_KEY)).is_none());
    let mark_told = || _ = peek_library(|library| library.offer(TOLD_KEY, "true"));
    let dismiss = move || {
        mark_told();
        is_news.set(false);
    };
    let risk = Memo::new(move |_| risk().filter(|_| is_news.get()));
    move || {
        let text = risk.get()?;
        if let Ok(timer) = set_timeout_with_handle(mark_told, READING_TIME) {
            on_cleanup(move || timer.clear());
        }
        Some(view! {
            <Banner text>{remedy()} <Button label=t!("storage-understood") on_press=dismiss /></Banner>
        })
    }
}

/// The same for the settings, where it stays.
#[component]
pub(crate) fn KeepingSettings() -> impl IntoView {
    let risk = Memo::new(|_| risk());
    let state = move || match risk.get() {
        Some(risk) => {
            view! { <p>{risk}</p> <div class="share-actions">{remedy()}</div> }.into_any()
        }
        None => view! { <p>{t!("storage-lasting")}</p> }.into_any(),
    };
    has_storage().then(
        || view! { <section class="card stack"><h2>{t!("storage-title")}</h2> {state}</section> },
    )
}

/// In an app that was installed from Safari, until it has a game.
#[component]
pub(super) fn ArrivalNotice() -> impl IntoView {
    let is_due = Memo::new(|_| is_apple_app() && with_library(|library| library.list().is_empty()));
    view! {
        <Show when=move || is_due.get()>
            <Banner text=t!("storage-app-is-empty")>
                <a class="button" href=Route::Library.href()><Icon name="upload" /> {t!("storage-bring")}</a>
            </Banner>
        </Show>
    }
}

/// Shown while any game is only in memory.
#[component]
pub(super) fn UnsavedNotice() -> impl IntoView {
    let unsaved = Memo::new(|_| {
        let unsaved = with_library(|library| library.unsaved());
        unsaved.first().map(|&(_, cause)| (unsaved.len(), cause))
    });
    move || {
        unsaved.get().map(|(count, cause)| {
            let text = match cause {
                StoreError::Blocked => t!("storage-games-blocked", count = count),
                StoreError::Full => t!("storage-games-full", count = count),
            };
            view! { <Banner text>{backup_button()}</Banner> }
        })
    }
}

/// Shown on every screen while anything but a game is only in memory. A table, which must hold
/// still, says so among its own banners.
pub(crate) fn unstored_banner(route: Route, _language: &str) -> Option<AnyView> {
    (!matches!(route, Route::Game(_) | Route::Live(_) | Route::Link(_))).then(|| unstored(false))
}

pub(crate) fn unstored(closable: bool) -> AnyView {
    let refusal =
        Memo::new(|_| with_library(|library| library.refusal()).or_else(settings_refusal));
    let banner = move |cause| {
        let text = match cause {
            StoreError::Blocked => t!("storage-journal-blocked"),
            StoreError::Full => t!("storage-journal-full"),
        };
        view! { <Banner text closable /> }
    };
    (move || refusal.get().map(banner), unstored_tables(closable)).into_any()
}
