//! One save in the library, with what can be done to it.

use cairn_core::Seat;
use cairn_games::with_game;
use cairn_library::{Discarded, Key, LocalSummary, MAX_TITLE_LENGTH, State, Summary, Waiting};
use cairn_session::Holding;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::card::{game_link, game_title, title};
use super::unopened::unopened;
use crate::kit::{Choice, IconButton, Sheet, player_name};
use crate::platform::relays::is_live;
use crate::platform::route::Route;
use crate::platform::storage::{change_library, peek_library, with_library};
use crate::platform::words::t;
use crate::screens::share::{RecordFile, link_of, send_link};

/// What the rows have set going.
#[derive(Clone, Copy, Default)]
pub(super) struct Actions {
    pub(super) renaming: RwSignal<Option<LocalSummary>>,
    /// A download that waits for its warning to be answered.
    pub(super) awaiting: RwSignal<Option<RecordFile>>,
    /// The latest last.
    pub(super) deleted: RwSignal<Vec<Discarded>>,
}

pub(super) fn row(key: Key, actions: Actions) -> AnyView {
    let key = StoredValue::new(key);
    let entry = Memo::new(move |_| {
        let key = key.read_value();
        with_library(|library| {
            library.local_summary(&key).ok_or_else(|| library.entry(&key).map(Box::new))
        })
    });
    let delete_button = move |title: String| {
        let label = t!("library-delete", title = title.as_str());
        let on_press = move || {
            let deleted = change_library(|library| library.discard(&key.read_value()));
            actions.deleted.write().extend(deleted);
        };
        view! { <IconButton icon="trash" label on_press /> }
    };
    let content = move || {
        Some(match entry.get() {
            Ok(game) => view! {
                {game_link(&game)}
                <div class="saved-actions">{buttons(&game, actions)} {delete_button(title(&game.summary))}</div>
            }
            .into_any(),
            Err(entry) => view! {
                {unopened(key.get_value(), *entry?)}
                <div class="saved-actions">{delete_button(t!("library-unreadable-save"))}</div>
            }
            .into_any(),
        })
    };
    view! { <li class="card saved">{content}</li> }.into_any()
}

fn buttons(local: &LocalSummary, actions: Actions) -> AnyView {
    let game = &local.summary;
    let send_label = (local.waiting() == Some(Waiting::ToBeSent)
        && !is_live(&game.key.to_string()))
    .then(|| t!("library-send", title = title(game)));
    let rename_label = t!("library-rename", title = title(game));
    let download_label = t!("library-download", title = title(game));
    let analysis = Route::Analysis(game.key.to_string());
    let analyse = (!matches!(game.state, State::Playing { .. })).then(|| {
        view! { <IconButton icon="stats" label=t!("library-analyse", title = title(game)) on_press=move || analysis.go() /> }
    });
    let game = StoredValue::new(local.clone());
    let download = move || {
        let Summary { game, key, title, .. } = game.get_value().summary;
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
        let Summary { game, key, .. } = game.get_value().summary;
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
        {analyse}
        <IconButton icon="edit" label=rename_label on_press=rename />
        <IconButton icon="download" label=download_label on_press=download />
    }
    .into_any()
}

#[component]
pub(super) fn RenameSheet(game: LocalSummary, actions: Actions) -> impl IntoView {
    let claimed = RwSignal::new(None);
    let claim = game.is_uncounted().then(|| claim_choice(&game.summary, claimed));
    let game = game.summary;
    let text = RwSignal::new(game.title.clone());
    let close = move || actions.renaming.set(None);
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        change_library(|library| {
            library.rename(&game.key, &text.read());
            claimed.get().into_iter().for_each(|seat| library.claim(&game.key, seat));
        });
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
                {claim}
                <div class="actions">
                    <button type="submit" class="button primary">{t!("library-rename-confirm")}</button>
                </div>
            </form>
        </Sheet>
    }
}

/// Asks whether a finished game from elsewhere was one's own.
fn claim_choice(game: &Summary, claimed: RwSignal<Option<Seat>>) -> AnyView {
    let people = Holding::Everyone.seats(&game.header);
    let names = people.iter().map(|&seat| player_name(game.header.players.get(seat.index()), seat));
    let options = std::iter::once(t!("library-claim-nobody")).chain(names).collect();
    let on_choose =
        move |place: usize| claimed.set(place.checked_sub(1).map(|place| people[place]));
    view! { <Choice label=t!("library-claim") options chosen=0usize on_choose /> }.into_any()
}
