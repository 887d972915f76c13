//! One save in the library, with what can be done to it.

use cairn_games::with_game;
use cairn_library::{Deleted, Entry, Key, MAX_TITLE_LENGTH, Summary};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::card::{game_link, game_title, title};
use super::unopened::unopened;
use crate::kit::{IconButton, Sheet};
use crate::platform::route::Route;
use crate::platform::storage::{change_library, with_library};
use crate::platform::words::t;
use crate::screens::share::RecordFile;

/// What the rows have set going.
#[derive(Clone, Copy, Default)]
pub(super) struct Actions {
    pub(super) renaming: RwSignal<Option<Summary>>,
    /// A download that waits for its warning to be answered.
    pub(super) awaiting: RwSignal<Option<RecordFile>>,
    /// Each with its title, the latest last.
    pub(super) deleted: RwSignal<Vec<(String, Deleted)>>,
}

pub(super) fn row(key: Key, actions: Actions) -> AnyView {
    let key = StoredValue::new(key);
    let entry = Memo::new(move |_| with_library(|library| library.entry(&key.read_value())));
    let delete_button = move |title: String| {
        let label = t!("library-delete", title = title.as_str());
        let on_press = move || {
            let deleted = change_library(|library| library.delete(&key.read_value()));
            actions.deleted.write().extend(deleted.map(|deleted| (title.clone(), deleted)));
        };
        view! { <IconButton icon="trash" label on_press /> }
    };
    let content = move || {
        Some(match entry.get()? {
            Entry::Game(game) => view! {
                {game_link(&game)}
                <div class="saved-actions">{buttons(&game, actions)} {delete_button(title(&game))}</div>
            }
            .into_any(),
            entry => view! {
                {unopened(key.get_value(), entry)}
                <div class="saved-actions">{delete_button(t!("library-unreadable-save"))}</div>
            }
            .into_any(),
        })
    };
    view! { <li class="card saved">{content}</li> }.into_any()
}

fn buttons(game: &Summary, actions: Actions) -> AnyView {
    let rename_label = t!("library-rename", title = title(game));
    let download_label = t!("library-download", title = title(game));
    let game = StoredValue::new(game.clone());
    let download = move || {
        let Summary { game, key, title, .. } = game.get_value();
        let file = with_library(
            |library| with_game!(game, G => Some(RecordFile::of(&library.record::<G>(&key)?, &title))),
        );
        match file {
            Some(file) => file.download_or_ask(actions.awaiting),
            // That page says what is wrong with the save, and offers what is left of it.
            None => Route::Game(key.to_string()).go(),
        }
    };
    let rename = move || actions.renaming.set(Some(game.get_value()));
    view! {
        <IconButton icon="edit" label=rename_label on_press=rename />
        <IconButton icon="download" label=download_label on_press=download />
    }
    .into_any()
}

#[component]
pub(super) fn RenameSheet(game: Summary, actions: Actions) -> impl IntoView {
    let text = RwSignal::new(game.title.clone());
    let close = move || actions.renaming.set(None);
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        change_library(|library| library.rename(&game.key, &text.read()));
        close();
    };
    view! {
        <Sheet title=t!("library-rename-title") on_close=close>
            <form class="stack" on:submit=rename>
                <label class="field">
                    {t!("library-rename-label")}
                    <input
                        type="text"
                        maxlength=MAX_TITLE_LENGTH.to_string()
                        placeholder=game_title(game.game)
                        value=game.title
                        data-autofocus
                        on:input=move |event| text.set(event_target_value(&event))
                    />
                </label>
                <div class="actions">
                    <button type="submit" class="button primary">{t!("library-rename-confirm")}</button>
                </div>
            </form>
        </Sheet>
    }
}
