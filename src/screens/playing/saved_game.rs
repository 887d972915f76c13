//! A save on its table.

use cairn_games::with_game;
use cairn_library::{Key, Summary};
use leptos::prelude::*;

use super::banners::banners;
use super::offers::offers;
use super::saving::keep_saved;
use crate::platform::relays;
use crate::platform::route::Route;
use crate::platform::storage::lasting::is_lasting;
use crate::platform::storage::peek_library;
use crate::screens::daily;
use crate::screens::library::UnopenedPage;
use crate::screens::share::{RecordFile, link_of};
use crate::session::{Session, TableGame};
use crate::table::{Offers, frame};

#[component]
pub(crate) fn SavedGame(key: String) -> impl IntoView {
    if untrack(|| relays::is_live(&Key::named(&key))) {
        Route::Live(key).replace();
        return ().into_any();
    }
    let key = Key::named(&key);
    let summary = peek_library(|library| library.entry(&key)?.summary());
    let table = summary.and_then(|summary| with_game!(summary.game, G => table::<G>(&summary)));
    table.unwrap_or_else(|| view! { <UnopenedPage key /> }.into_any())
}

fn table<G: TableGame>(save: &Summary) -> Option<AnyView> {
    let key = &save.key;
    let (open_game, record, notes) = peek_library(|library| library.open::<G>(key))?;
    let session = Session::new(record, notes);
    keep_saved(session, open_game);
    is_lasting();
    let link = Callback::new(move |()| session.with_latest(link_of));
    let file = Callback::new(move |()| session.with_latest(RecordFile::on_table));
    let mut offers = Offers { banners: Some(banners(key.clone(), link, file)), ..offers(session) };
    offers.goal = offers.goal.or_else(|| daily::goal(save));
    Some(frame(session, offers))
}
