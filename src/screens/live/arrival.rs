//! The ways to a live table: opening one, taking a saved game there, an invitation, coming back.
//! Each ends at the invitation's address, so that a bookmark or a copied address is one too.

use cairn_core::{Message, Name, Record, Seat, message};
use cairn_games::{GameId, with_game};
use cairn_library::Key;
use cairn_live::{Contacts, Invitation, LiveGame, Opening};
use leptos::prelude::*;

use super::entrance::{Entrance, Purpose};
use super::owner::change_tables;
use super::table::LiveTable;
use super::{game, lobby};
use crate::platform::route::Route;
use crate::platform::storage::peek_library;
use crate::platform::words::t;
use crate::platform::{random_number, relays};
use crate::screens::library::DeadEnd;
use crate::screens::new_game::owner;
use crate::screens::setup::remembered_options;
use crate::session::TableGame;

pub(super) fn screen(route: Route) -> AnyView {
    let screen = match route {
        Route::Live(name) => by_name(&name),
        Route::Link(fragment) => invited(&fragment),
        _ => Err(message!("live-unknown")),
    };
    screen.unwrap_or_else(refusal)
}

fn refusal(cause: Message) -> AnyView {
    view! { <DeadEnd title=t!("live-refused-title") text=t!("live-refused", cause = cause) /> }
        .into_any()
}

/// `name` is that of a game, a table or a save.
fn by_name(name: &str) -> Result<AnyView, Message> {
    if let Some(game) = GameId::from_name(name) {
        return with_game!(game, G => host::<G>(game, None));
    }
    let key = Key::named(name);
    let table = change_tables(|tables, library| tables.table_of(library, &key));
    if go_to(table.as_deref().unwrap_or(name)) {
        return Ok(().into_any());
    }
    let summary = peek_library(|library| library.summary(&key)).ok_or(message!("live-unknown"))?;
    if table.is_some() {
        return Err(message!("live-table-damaged"));
    }
    with_game!(summary.game, G => {
        let (_, mut record, notes) = peek_library(|library| library.open::<G>(&key)).ok_or(message!("live-unknown"))?;
        if key.is_copy() {
            record.set_id(random_number());
        }
        let here = notes.holding.seats(record.header());
        host(summary.game, Some((record, here)))
    })
}

/// Returns whether this device has that table.
fn go_to(table: &str) -> bool {
    let status = change_tables(|tables, library| {
        tables.wake_table(library, table).then(|| tables.status(table))?
    });
    status.map(|status| Route::Link(status.invitation).replace()).is_some()
}

fn host<G: TableGame + LiveGame>(
    game: GameId,
    saved: Option<(Record<G>, Vec<Seat>)>,
) -> Result<AnyView, Message> {
    let addresses = relays::usual()?;
    if addresses.is_empty() {
        return Err(message!("live-no-relays"));
    }
    let purpose = if saved.is_some() { Purpose::GoOn } else { Purpose::Host };
    let (fault, relays) = (RwSignal::new(None), addresses.clone());
    let open = Callback::new(move |name: Option<Name>| {
        let opening = match saved.clone() {
            Some((record, here)) => Opening::<G>::Game(record.into(), here),
            None => Opening::Lobby(remembered_options::<G>(), name),
        };
        match change_tables(|tables, library| tables.host(library, &relays, opening)) {
            Ok(table) => drop(go_to(&table)),
            Err(cause) => fault.set(Some(cause)),
        }
    });
    let name = owner().name;
    let asks = !peek_library(Contacts::read).were_named(&addresses)
        || purpose == Purpose::Host && name.as_str().is_empty();
    if !asks {
        open.run(Some(name));
    }
    let screen = move || {
        match fault.get() {
        Some(cause) => Some(refusal(cause)),
        None => asks.then(|| untrack(|| view! { <Entrance game purpose=purpose.clone() addresses=addresses.clone() on_enter=open /> }.into_any())),
    }
    };
    Ok(screen.into_any())
}

fn invited(fragment: &str) -> Result<AnyView, Message> {
    let invitation = Invitation::read(fragment, relays::is_on_loopback())?;
    let game =
        GameId::from_name(invitation.game()).ok_or(message!("live-invitation-later-version"))?;
    let name = invitation.table_name();
    let is_known = change_tables(|tables, library| {
        let is_known = tables.wake_table(library, &name);
        tables.reinvite(library, &invitation);
        is_known
    });
    let entry = RwSignal::new(is_known.then_some(Ok(name)));
    let (purpose, addresses) = (
        Purpose::Join(
            invitation.inviter().clone(),
            with_game!(game, G => invitation.own_rules::<G>()),
        ),
        invitation.relays().to_vec(),
    );
    let on_enter = Callback::new(move |newcomer| {
        entry.set(Some(change_tables(|tables, library| {
            tables.join(library, &invitation, newcomer)
        })));
    });
    let screen = move || {
        let entry = entry.get();
        untrack(|| {
            match entry.map(|name| LiveTable::show(&name?).ok_or(message!("live-unknown"))) {
            Some(Ok(table)) => with_game!(game, G => at_table::<G>(table)),
            Some(Err(cause)) => refusal(cause),
            None => view! { <Entrance game purpose=purpose.clone() addresses=addresses.clone() on_enter /> }.into_any(),
        }
        })
    };
    Ok(screen.into_any())
}

fn at_table<G: TableGame + LiveGame>(table: LiveTable) -> AnyView {
    // A rematch does not take anybody away from the last game's end.
    let number = table.memo(|status| status.game_number);
    let shown = RwSignal::new(number.get_untracked());
    Effect::new(move || {
        if number.get() > 0 && shown.get_untracked() == 0 {
            shown.set(number.get());
        }
    });
    let screen = move |number| match number {
        0 => lobby::lobby(table),
        _ => game::game::<G>(table, shown),
    };
    view! { <For each=move || [shown.get()] key=|number| *number children=screen /> }.into_any()
}
