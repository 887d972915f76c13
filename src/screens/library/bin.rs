//! The ways back for a deleted game.

use cairn_library::{Deleted, Entry};
use cairn_live::Listing;
use leptos::html::Div;
use leptos::prelude::*;

use super::card::{players, title, unstored_tag};
use crate::kit::{Button, Confirm, focus_first};
use crate::platform::storage::{change_library, peek_library, with_library};
use crate::platform::words::t;

fn title_of(entry: Option<&Entry>) -> String {
    match entry {
        Some(Entry::Game(game)) => title(game),
        _ => t!("library-unreadable-save"),
    }
}

fn bring_back(game: &Deleted) {
    change_library(|library| library.restore(game));
}

/// A live game's table goes with it.
fn empty() {
    change_library(|library| {
        library.empty_bin();
        Listing::sweep(library);
    });
}

/// `deleted` are the deletions since this page was opened, the latest last.
pub(super) fn bin(deleted: RwSignal<Vec<Deleted>>) -> AnyView {
    let games = Memo::new(|_| with_library(|library| library.bin()));
    let has_games = Memo::new(move |_| !games.read().is_empty());
    let latest = Memo::new(move |_| {
        deleted.read().iter().rev().find(|game| games.read().contains(game)).cloned()
    });
    view! {
        {move || has_games.get().then(|| list(games))}
        {move || latest.get().map(undo_bar)}
    }
    .into_any()
}

fn list(games: Memo<Vec<Deleted>>) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = move || {
        view! {
            <Confirm
                title=t!("library-bin-empty")
                text=t!("library-bin-empty-question", count = games.read_untracked().len())
                action=t!("library-bin-empty-confirm")
                on_confirm=empty
                on_close=move || is_asking.set(false)
            />
        }
    };
    view! {
        <details class="library-bin">
            <summary>{t!("library-bin")} " " <span class="tag">{move || games.read().len().to_string()}</span></summary>
            <div class="library-section">
                <p class="muted">{t!("library-bin-note")}</p>
                <ul><For each=move || games.get() key=Clone::clone children=row /></ul>
                <Button icon="trash" class="danger" label=t!("library-bin-empty") on_press=move || is_asking.set(true) />
            </div>
        </details>
        {move || is_asking.get().then(question)}
    }
    .into_any()
}

fn if_unstored(game: Deleted) -> AnyView {
    unstored_tag(Memo::new(move |_| !with_library(|library| library.is_deleted_stored(&game))))
}

fn row(game: Deleted) -> AnyView {
    let entry = peek_library(|library| library.deleted_entry(&game));
    let title = title_of(entry.as_ref());
    let unstored = if_unstored(game.clone());
    let people =
        entry.and_then(Entry::summary).map(|game| players(&game.header, &[], &game.resigned));
    view! {
        <li class="card saved">
            <div class="saved-main">
                <div class="saved-text"><span class="saved-title"><strong><bdi>{title}</bdi></strong> {unstored}</span> {people}</div>
                <Button icon="undo" label=t!("library-bin-restore") on_press=move || bring_back(&game) />
            </div>
        </li>
    }
    .into_any()
}

/// It takes the focus, which the deleted row has lost.
fn undo_bar(game: Deleted) -> AnyView {
    let title = title_of(peek_library(|library| library.deleted_entry(&game)).as_ref());
    let bar = NodeRef::<Div>::new();
    bar.on_load(|_| {
        focus_first(&[".undo-bar button"]);
    });
    view! {
        <div class="undo-bar" role="status" node_ref=bar>
            <p>{t!("library-deleted", title = title)} {if_unstored(game.clone())}</p>
            <Button icon="undo" label=t!("library-undo-delete") on_press=move || bring_back(&game) />
        </div>
    }
    .into_any()
}
