//! One save in the library, with what can be done to it.

use cairn_games::with_game;
use cairn_library::{Deleted, Entry, Key, MAX_TITLE_LENGTH, State, Summary, Waiting};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::card::{game_link, game_title, is_uncounted, title};
use super::unopened::unopened;
use super::waiting::friends_at;
use crate::kit::{Button, IconButton, Sheet};
use crate::platform::relays::{LiveState, is_live, live_state};
use crate::platform::route::Route;
use crate::platform::storage::{change_library, peek_library, with_library};
use crate::platform::words::t;
use crate::screens::share::{RecordFile, link_of, send_link};

/// What the rows have set going.
#[derive(Clone, Copy, Default)]
pub(super) struct Actions {
    pub(super) renaming: RwSignal<Option<Summary>>,
    pub(super) claiming: RwSignal<Option<Summary>>,
    /// A live game whose deletion waits for an answer.
    pub(super) leaving: RwSignal<Option<Key>>,
    /// A download that waits for its warning to be answered.
    pub(super) awaiting: RwSignal<Option<RecordFile>>,
    /// The latest last.
    pub(super) deleted: RwSignal<Vec<Deleted>>,
}

pub(super) fn row(key: Key, actions: Actions) -> AnyView {
    let key = StoredValue::new(key);
    let entry = Memo::new(move |_| with_library(|library| library.entry(&key.read_value())));
    let delete_button = move |title: String| {
        let label = t!("library-delete", title = title.as_str());
        let on_press = move || match untrack(|| keeps_friends_waiting(&key.read_value())) {
            true => actions.leaving.set(Some(key.get_value())),
            false => delete(&key.read_value(), actions),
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

fn delete(key: &Key, actions: Actions) {
    let deleted = change_library(|library| library.delete(key));
    actions.deleted.write().extend(deleted);
}

fn keeps_friends_waiting(key: &Key) -> bool {
    with_library(|library| library.summary(key)).is_some_and(|game| !game.is_over())
        && match live_state(key) {
            Some(LiveState::Known(table)) => {
                !table.playing_seats().is_empty() && !friends_at(&table).is_empty()
            }
            state => state.is_some(),
        }
}

pub(super) fn leaving_question(key: Key, actions: Actions) -> AnyView {
    let (table, close) = (Route::Game(key.to_string()).href(), move || actions.leaving.set(None));
    let delete = move || {
        close();
        delete(&key, actions);
    };
    view! {
        <Sheet title=t!("library-leave-question") on_close=close>
            <p>{t!("library-leave-detail")}</p>
            <div class="actions">
                <Button class="danger" label=t!("library-leave-delete") on_press=delete />
                <a class="button primary" href=table>{t!("library-leave-resign")}</a>
            </div>
        </Sheet>
    }
    .into_any()
}

fn buttons(game: &Summary, actions: Actions) -> AnyView {
    let send_label = (game.waiting() == Some(Waiting::ToBeSent) && !is_live(&game.key))
        .then(|| t!("library-send", title = title(game)));
    let rename_label = t!("library-rename", title = title(game));
    let download_label = t!("library-download", title = title(game));
    let analysis = Route::Analysis(game.key.to_string());
    let analyse = (!matches!(game.state, State::Playing { .. })).then(|| {
        view! { <IconButton icon="stats" label=t!("library-analyse", title = title(game)) on_press=move || analysis.go() /> }
    });
    let claim_label = is_uncounted(game).then(|| t!("library-claim", title = title(game)));
    let game = StoredValue::new(game.clone());
    let claim = move || actions.claiming.set(Some(game.get_value()));
    let download = move || {
        let Summary { game, key, title, .. } = game.get_value();
        let file = peek_library(
            |library| with_game!(game, G => Some(RecordFile::of(&library.record::<G>(&key)?, &title))),
        );
        match file {
            Some(file) => file.download_or_ask(actions.awaiting),
            // That page says what is wrong with the save, and offers what is left of it.
            None => Route::Game(key.to_string()).go(),
        }
    };
    let rename = move || actions.renaming.set(Some(game.get_value()));
    let send = move || {
        let Summary { game, key, .. } = game.get_value();
        match peek_library(
            |library| with_game!(game, G => Some(link_of(&library.record::<G>(&key)?))),
        ) {
            Some(link) => {
                send_link(link, move || change_library(|library| library.mark_sent(&key)))
            }
            None => Route::Game(key.to_string()).go(),
        }
    };
    view! {
        {send_label.map(|label| view! { <IconButton icon="share" label on_press=send /> })}
        {claim_label.map(|label| view! { <IconButton icon="person" label on_press=claim /> })}
        {analyse}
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
