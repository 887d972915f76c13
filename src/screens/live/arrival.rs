//! The ways to a live table: opening one, taking a saved game there, an invitation, coming back.
//! Each ends at the invitation's address, so that a bookmark or a copied address is one too.

use cairn_core::{Message, Name, Record, message};
use cairn_games::{GameId, with_game};
use cairn_library::Key;
use cairn_session::LocalNotes;
use cairn_together::{Invitation, Stored, Table, read_relays};
use leptos::prelude::*;

use super::connection::{Action, Live};
use super::entrance::{Entrance, Purpose};
use super::{game, lobby};
use crate::platform::route::Route;
use crate::platform::settings::setting;
use crate::platform::storage::peek_library;
use crate::platform::words::t;
use crate::platform::{random_number, relays};
use crate::screens::library::{DeadEnd, game_title};
use crate::screens::new_game::owner;
use crate::session::{TableGame, aids, default_options};

pub(super) fn screen(route: Route) -> AnyView {
    let screen = match route {
        Route::Live(name) => by_name(&name),
        Route::Link(fragment) => invited(fragment),
        _ => Err(message!("live-unknown")),
    };
    screen.unwrap_or_else(|cause| {
        view! { <DeadEnd title=t!("live-refused-title") text=t!("live-refused", cause = cause) /> }.into_any()
    })
}

/// `name` is that of a game, a table or a save.
fn by_name(name: &str) -> Result<AnyView, Message> {
    if let Some(game) = GameId::from_name(name) {
        return with_game!(game, G => host::<G>(None));
    }
    let table = relays::table_of(name).unwrap_or_else(|| name.to_owned());
    if let Some(stored) = relays::stored_table(&table).as_deref().and_then(Stored::read) {
        Route::Link(stored.invitation().to_owned()).replace();
        return Ok(().into_any());
    }
    let key = Key::named(name);
    let summary =
        peek_library(|library| library.entry(&key)?.summary()).ok_or(message!("live-unknown"))?;
    if relays::is_live(name) {
        // Its table is damaged or of a later version, but the game can go on by link.
        relays::release(&table);
        Route::Game(name.to_owned()).replace();
        return Ok(().into_any());
    }
    with_game!(summary.game, G => {
        let (_, mut record, notes) = peek_library(|library| library.open_local::<G>(&key)).ok_or(message!("live-unknown"))?;
        if key.is_copy() {
            record.set_id(random_number());
        }
        host(Some((record, notes)))
    })
}

fn host<G: TableGame>(saved: Option<(Record<G>, LocalNotes)>) -> Result<AnyView, Message> {
    let own = setting(|settings| read_relays(&settings.relays, relays::is_on_loopback()))?;
    let addresses = if own.is_empty() { relays::shipped() } else { own };
    if addresses.is_empty() {
        return Err(message!("live-no-relays"));
    }
    let invitation = Invitation::new(secret()?, G::NAME, addresses.clone());
    let (device_key, purpose) =
        (secret::<32>()?, if saved.is_some() { Purpose::GoOn } else { Purpose::Host });
    let open = Callback::new(move |name: Option<Name>| {
        let Some(mut table) = Table::<G>::new(invitation.clone(), &device_key, aids()) else {
            return;
        };
        match (&saved, name) {
            (Some((record, notes)), _) => {
                table.go_on_with(record, &notes.holding.seats(record.header()))
            }
            (None, name) => {
                table.set_options(default_options::<G>());
                name.inspect(|name| _ = table.sit_down(name));
            }
        }
        relays::store_table(&invitation.table_name(), &table.stored().text());
        Route::Link(invitation.fragment()).replace();
    });
    let name = owner().name;
    if relays::were_named(&addresses) && (purpose == Purpose::GoOn || !name.as_str().is_empty()) {
        open.run(Some(name));
        return Ok(().into_any());
    }
    let title = t!("live-title", game = game_title(GameId::of::<G>()));
    Ok(view! { <Entrance title purpose addresses on_enter=open /> }.into_any())
}

fn invited(fragment: String) -> Result<AnyView, Message> {
    // The address bar turns the spaces and line breaks of a wrapped link into `%20` and the like.
    let text = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
    let invitation = Invitation::read(&text, relays::is_on_loopback())?;
    let game =
        GameId::from_name(invitation.game()).ok_or(message!("live-invitation-later-version"))?;
    with_game!(game, G => guest::<G>(invitation))
}

fn guest<G: TableGame>(invitation: Invitation) -> Result<AnyView, Message> {
    let stored = relays::stored_table(&invitation.table_name());
    if stored.as_deref().is_some_and(Stored::is_of_later_version) {
        return Err(message!("live-invitation-later-version"));
    }
    // A damaged one starts afresh: the relays have the game, and the seat can be taken again.
    if let Some(table) = stored.and_then(|text| Table::<G>::restore(Stored::read(&text)?, aids())) {
        return Ok(at_table(table, None));
    }
    let (device_key, addresses) = (secret::<32>()?, invitation.relays().to_vec());
    let entered = RwSignal::new(None::<Option<Name>>);
    let screen = move || match entered.get() {
        Some(name) => untrack(|| {
            Table::<G>::new(invitation.clone(), &device_key, aids())
                .map(|table| at_table(table, name))
        }),
        None => {
            let title = t!("live-title", game = game_title(GameId::of::<G>()));
            let on_enter = Callback::new(move |name| entered.set(Some(name)));
            Some(view! { <Entrance title purpose=Purpose::Join addresses=addresses.clone() on_enter /> }.into_any())
        }
    };
    Ok(screen.into_any())
}

/// `newcomer` wants a seat, once the table is known.
fn at_table<G: TableGame>(table: Table<G>, newcomer: Option<Name>) -> AnyView {
    let live = Live::connect(table);
    let (table, mut newcomer) = (live.table, newcomer);
    Effect::new(move || {
        let status = table.status.get();
        if let Some(name) = newcomer.take_if(|_| status.is_known && status.is_caught_up) {
            match status.has_seat_for(name.as_str()) {
                true => table.act(Action::SitDown(name)),
                false => table.is_sheet_open.set(true),
            }
        }
    });
    // A rematch does not take anybody away from the last game's end.
    let shown = RwSignal::new(table.status.read_untracked().game_number);
    Effect::new(move || {
        let number = table.status.read().game_number;
        if number > 0 && shown.get_untracked() == 0 {
            shown.set(number);
        }
    });
    let screen = move |number| match number {
        0 => lobby::lobby(table, G::OPTIONS),
        _ => game::game(live, shown),
    };
    view! { <For each=move || [shown.get()] key=|number| *number children=screen /> }.into_any()
}

fn secret<const BYTES: usize>() -> Result<[u8; BYTES], Message> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(|_| message!("live-no-randomness"))
}
