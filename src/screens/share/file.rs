use cairn_core::{Game, Next, Record, Seat};
use cairn_library::{Key, with_title};
use leptos::prelude::*;

use super::outlets::download;
use crate::kit::{Confirm, player_name};
use crate::platform::dates::today;
use crate::platform::route::Route;
use crate::platform::storage::peek_library;
use crate::platform::words::t;

/// A record as a `.cairn` file.
#[derive(Clone)]
pub(crate) struct RecordFile {
    name: String,
    text: String,
    gives_away_secrets: bool,
}

impl RecordFile {
    /// Named after `title`, or else after the game and the day.
    pub(crate) fn of<G: Game>(record: &Record<G>, title: &str) -> Self {
        let players = &record.header().players;
        let whose_turn =
            |seat: Seat| t!("status-turn", name = player_name(players.get(seat.index()), seat));
        Self {
            name: file_name(title, G::NAME),
            text: with_title(&record.with_turn_comments(&whose_turn), title),
            gives_away_secrets: G::HAS_SECRETS && record.position().next() != Next::Over,
        }
    }

    /// With the title of the save that the address names.
    pub(crate) fn on_table<G: Game>(record: &Record<G>) -> Self {
        let (Route::Game(key) | Route::Live(key)) = Route::current() else {
            return Self::of(record, "");
        };
        let save = peek_library(|library| library.entry(&Key::named(&key))?.summary());
        Self::of(record, &save.map(|save| save.title).unwrap_or_default())
    }

    /// A file with secrets waits in `awaiting` for a [`SecretsWarning`] to be answered.
    pub(crate) fn download_or_ask(self, awaiting: RwSignal<Option<Self>>) {
        if self.gives_away_secrets {
            awaiting.set(Some(self));
        } else {
            download(&self.name, &self.text);
        }
    }
}

fn file_name(title: &str, game: &str) -> String {
    // Browsers replace whatever a file's name cannot hold.
    if title.is_empty() { format!("{game}-{}.cairn", today()) } else { format!("{title}.cairn") }
}

#[component]
pub(crate) fn SecretsWarning(awaiting: RwSignal<Option<RecordFile>>) -> impl IntoView {
    let warning = move |file: RecordFile| {
        view! {
            <Confirm
                title=t!("share-secrets-title")
                text=t!("share-secrets")
                action=t!("share-secrets-download")
                on_confirm=move || download(&file.name, &file.text)
                on_close=move || awaiting.set(None)
            />
        }
    };
    move || awaiting.get().map(warning)
}
