//! Says that a game waits for somebody who is not looking at it.

use cairn_live::{Standing, Tables};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::owner::read_tables;
use crate::platform::relays::alerts::{
    Permission, permission, post_to_topic, set_badge, show_notification,
};
use crate::platform::relays::standings;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::{friends_at, game_title};
use crate::screens::share::app_address;

/// Keeps the badge, and tells of each turn that comes while the page is hidden.
pub(super) fn announce_turns() {
    let count = Memo::new(|_| standings().iter().filter(|table| table.turn.is_mine()).count());
    Effect::new(move || set_badge(count.get()));
    Effect::new(|before: Option<Vec<(String, bool)>>| {
        let (before, tables) = (before.unwrap_or_default(), standings());
        for table in tables.iter().filter(|table| table.turn.is_mine()) {
            if before.contains(&(table.name.clone(), false)) {
                untrack(|| announce(table));
            }
        }
        tables.into_iter().map(|table| (table.name, table.turn.is_mine())).collect()
    });
}

fn announce(table: &Standing) {
    let title = t!("library-your-turn-in", game = game_title(table.game));
    if document().hidden() && read_tables(Tables::is_leading) && permission() == Permission::Granted
    {
        let text = t!("library-with", names = friends_at(table));
        show_notification(title, &text, &Route::Live(table.name.clone()).href());
    }
}

/// The message holds no name, move or invitation.
pub(super) fn call_friend(topic: &str) {
    let posted =
        post_to_topic(topic, &t!("library-your-turn"), &(app_address() + &Route::Home.href()));
    spawn_local(async move { _ = posted.await });
}
