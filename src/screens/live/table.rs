//! The table on screen, for the components that are the same in every game.

use std::cell::Cell;

use cairn_core::Seat;
use cairn_games::GameId;
use cairn_live::{Action, Place, Status};
use leptos::prelude::*;

use super::owner::{change_tables, shown_status};
use crate::kit::player_name;
use crate::platform::route::Route;
use crate::screens::share::app_address;

thread_local! {
    /// A count, since the next screen can be built before the last one is cleaned up.
    static SCREENS: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Copy)]
pub(super) struct LiveTable {
    pub game: GameId,
    pub status: Memo<Status>,
    pub name: StoredValue<String>,
    pub is_sheet_open: RwSignal<bool>,
}

impl LiveTable {
    /// Keeps the table on screen until the calling component goes. `None` if the device lacks it.
    pub(super) fn show(name: &str) -> Option<Self> {
        let first = change_tables(|tables, library| {
            tables.show(library, Some(name)).then(|| tables.status(name))?
        })?;
        SCREENS.set(SCREENS.get() + 1);
        on_cleanup(|| {
            if SCREENS.replace(SCREENS.get() - 1) == 1 {
                change_tables(|tables, library| tables.show(library, None));
            }
        });
        let (game, name) = (first.standing.game, StoredValue::new(name.to_owned()));
        let status = Memo::new(move |before: Option<&Status>| {
            let status =
                shown_status().filter(|status| status.standing.name == first.standing.name);
            status.unwrap_or_else(|| before.unwrap_or(&first).clone())
        });
        // Another tab has deleted it.
        let is_gone = Memo::new(|_| shown_status().is_none());
        Effect::new(move || {
            if is_gone.get() {
                Route::Home.replace();
            }
        });
        // A copied address or a bookmark is an invitation, so it follows the table to new relays and rules.
        let told = Memo::new(move |_| (status.read().listed_relays(), status.read().options));
        let note = move |_: &_, _: Option<&_>, _| {
            Route::Link(status.read_untracked().invitation.clone()).note()
        };
        Effect::watch(move || told.get(), note, false);
        Some(Self { game, status, name, is_sheet_open: RwSignal::new(false) })
    }

    pub(super) fn act(self, action: Action) {
        // A field may lose its focus only as its screen goes.
        if let Some(name) = self.name.try_get_value() {
            change_tables(|tables, library| tables.act(library, &name, action));
        }
    }

    /// A part of the status, which wakes its readers only when it changes.
    pub(super) fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Status) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.status.read()))
    }

    pub(super) fn link(self) -> String {
        format!("{}#{}", app_address(), self.status.read().invitation)
    }
}

pub(super) fn name_of(place: &Place) -> String {
    player_name(Some(&place.player), place.seat)
}

pub(super) fn names(status: &Status, seats: &[Seat]) -> Vec<String> {
    status.places().iter().filter(|place| seats.contains(&place.seat)).map(name_of).collect()
}
