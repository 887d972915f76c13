//! Joins the protocol to the browser's sockets, clock and storage, while a table is on screen.

use std::time::Duration;

use cairn_core::{Name, Options, Player, PlayerKind};
use cairn_games::GameId;
use cairn_ladder::told_apart;
use cairn_together::{Client, Command, Notice, Status, Stored, Table};
use leptos::prelude::*;

use crate::platform::relays::{self, SocketNews, Sockets};
use crate::screens::share::app_address;
use crate::session::TableGame;

const TICK: Duration = Duration::from_millis(500);

/// What people do to a table, besides moving.
#[derive(Clone)]
pub(super) enum Action {
    SitDown(Name),
    Take(usize, Name),
    AddPerson,
    /// In this chair, or else in a new one.
    SeatComputer(Option<usize>, Player),
    Remove(usize),
    SetOptions(Vec<&'static str>),
    Start,
    AnswerUndo(bool),
    Dismiss(Notice),
    /// Takes the table off this device.
    Forget,
}

/// A table, for the components that are the same in every game.
#[derive(Clone, Copy)]
pub(super) struct LiveTable {
    pub game: GameId,
    pub status: Memo<Status>,
    pub name: StoredValue<String>,
    pub link: StoredValue<String>,
    pub relays: StoredValue<Vec<String>>,
    pub is_sheet_open: RwSignal<bool>,
    on_action: Callback<Action>,
}

impl LiveTable {
    pub(super) fn act(self, action: Action) {
        self.on_action.run(action);
    }
}

struct Connection<G: TableGame> {
    client: Client<G>,
    sockets: Sockets,
    name: String,
    /// As this tab last read or wrote it.
    stored: (Option<Stored>, Option<String>),
    status: ArcRwSignal<Status>,
    changed: Trigger,
}

type Shared<G> = StoredValue<Option<Connection<G>>, LocalStorage>;

pub(super) struct Live<G: TableGame> {
    pub table: LiveTable,
    /// Fires when the table has changed.
    pub changed: Trigger,
    connection: Shared<G>,
}

impl<G: TableGame> Clone for Live<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Live<G> {}

impl<G: TableGame> Live<G> {
    /// Stays connected until its reactive owner is cleaned up.
    pub(super) fn connect(table: Table<G>) -> Self {
        let invitation = table.invitation().clone();
        let connection: Shared<G> = StoredValue::new_local(None);
        let sockets = Sockets::new(invitation.relays(), move |relay, news| {
            with(connection, |client| match news {
                SocketNews::Message(text) => client.hear(relay, &text, now()),
                SocketNews::Opened => {
                    client.opened(relay);
                    true
                }
                SocketNews::Closed => {
                    client.closed(relay, now());
                    true
                }
            });
        });
        let (client, name) = (Client::new(table, now()), invitation.table_name());
        let (status, changed) = (ArcRwSignal::new(client.status()), Trigger::new());
        let table = LiveTable {
            game: GameId::of::<G>(),
            name: StoredValue::new(name.clone()),
            link: StoredValue::new(format!("{}#{}", app_address(), invitation.fragment())),
            relays: StoredValue::new(invitation.relays().to_vec()),
            is_sheet_open: RwSignal::new(false),
            on_action: Callback::new(move |action| act(connection, action)),
            status: {
                let status = status.clone();
                Memo::new(move |_| status.get())
            },
        };
        let stored = (None, relays::stored_table(&name));
        connection.set_value(Some(Connection { client, sockets, name, stored, status, changed }));
        keep_going(connection);
        Self { table, changed, connection }
    }

    pub(super) fn read<T>(self, read: impl FnOnce(&Table<G>) -> T) -> T {
        self.connection.with_value(|connection| {
            read(&connection.as_ref().expect("it is connected").client.table)
        })
    }

    pub(super) fn change(self, edit: impl FnOnce(&mut Table<G>)) {
        change(self.connection, edit);
    }
}

fn keep_going<G: TableGame>(connection: Shared<G>) {
    let tick = move || with(connection, |_| true);
    let wake = move || {
        with(connection, |client| {
            client.wake();
            true
        });
    };
    let leave = move || {
        connection.try_update_value(|connection| connection.as_mut().map(Connection::leave));
    };
    let listeners = [
        window_event_listener_untyped("storage", move |_| tick()),
        window_event_listener_untyped("online", move |_| wake()),
        window_event_listener_untyped("visibilitychange", move |_| wake()),
        window_event_listener_untyped("pagehide", move |_| leave()),
    ];
    let timer = set_interval_with_handle(tick, TICK).ok();
    on_cleanup(move || {
        leave();
        timer.inspect(|timer| timer.clear());
        listeners.into_iter().for_each(|listener| listener.remove());
    });
    tick();
}

fn change<G: TableGame>(connection: Shared<G>, edit: impl FnOnce(&mut Table<G>)) {
    with(connection, |client| {
        edit(&mut client.table);
        true
    });
}

/// Every change goes through here. `step` says whether anything may have changed.
fn with<G: TableGame>(connection: Shared<G>, step: impl FnOnce(&mut Client<G>) -> bool) {
    connection.try_update_value(|connection| {
        if let Some(connection) = connection {
            connection.take_in_other_tabs();
            if step(&mut connection.client) {
                connection.follow_up();
            }
        }
    });
}

impl<G: TableGame> Connection<G> {
    fn take_in_other_tabs(&mut self) {
        let text = relays::stored_table(&self.name);
        if text != self.stored.1 {
            if let Some(stored) = text.as_deref().and_then(Stored::read) {
                self.client.table.absorb(stored.clone());
                self.stored.0 = Some(stored);
                self.changed.notify();
            }
            self.stored.1 = text;
        }
    }

    fn follow_up(&mut self) {
        let commands = self.client.poll(now());
        let stored = self.client.table.stored();
        if self.stored.0.as_ref() != Some(&stored) {
            let text = stored.text();
            relays::store_table(&self.name, &text);
            self.stored = (Some(stored), Some(text));
            self.changed.notify();
        }
        self.obey(commands);
        self.status.set(self.client.status());
    }

    fn leave(&mut self) {
        let goodbyes = self.client.leave(now());
        self.obey(goodbyes);
    }

    fn obey(&mut self, commands: Vec<(usize, Command)>) {
        commands.into_iter().for_each(|(relay, command)| self.sockets.obey(relay, command));
    }
}

fn act<G: TableGame>(connection: Shared<G>, action: Action) {
    if matches!(action, Action::Forget) {
        // Without its connection, nothing stores the table again.
        if let Some(mut connection) = connection.write_value().take() {
            connection.leave();
            relays::forget_table(&connection.name);
        }
    }
    change(connection, |table| match action {
        Action::SitDown(name) => _ = table.sit_down(&name),
        Action::Take(chair, name) => table.take(chair, &name),
        Action::AddPerson => table.add(PlayerKind::Human),
        Action::SeatComputer(chair, computer) => {
            let others = table.places().into_iter().filter(|place| Some(place.chair) != chair);
            let others: Vec<Player> = others.map(|place| place.player).collect();
            table.seat_computer(chair, &told_apart(computer, &others));
        }
        Action::Remove(chair) => table.remove(chair),
        Action::SetOptions(names) => {
            let add = |options: Options, name| options.with::<G>(name).unwrap_or(options);
            table.set_options(names.into_iter().fold(Options::default(), add));
        }
        Action::Start => table.start(),
        Action::AnswerUndo(grants) => table.answer_undo(grants),
        Action::Dismiss(notice) => table.dismiss(&notice),
        Action::Forget => {}
    });
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
