//! Joins the owner of all tables to the browser's sockets, clock, storage and workers.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use cairn_games::with_game;
use cairn_library::Library;
use cairn_live::{Action, Errand, LiveGame, Play, SocketNews, Standing, Status, Tables, Thought};
use cairn_sitting::Unrated;
use leptos::ev::beforeunload;
use leptos::prelude::*;

use super::announcing::{announce_turns, call_friend};
use crate::platform::relays::{Sockets, ask_to_lead, is_on_loopback, set_standings};
use crate::platform::renew;
use crate::platform::storage::{Browser, change_library, peek_library};
use crate::session::{Answers, TableGame, ask_for_turn};

const TICK: Duration = Duration::from_millis(500);

struct Running {
    tables: Tables,
    sockets: Sockets,
}

thread_local! {
    static RUNNING: RefCell<Running> = RefCell::new(Running {
        tables: Tables::new(is_on_loopback(), random),
        sockets: Sockets::new(hear),
    });
    /// Holds the effects that last as long as the page.
    static STARTED: OnceCell<Owner> = const { OnceCell::new() };
    /// Of the table on screen.
    static STATUS: ArcRwSignal<Option<Status>> = ArcRwSignal::default();
    static THOUGHT: ArcRwSignal<Option<Thought>> = ArcRwSignal::default();
}

fn random() -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

pub(super) fn shown_status() -> Option<Status> {
    STATUS.with(Get::get)
}

pub(super) fn read_tables<T>(read: impl FnOnce(&Tables) -> T) -> T {
    RUNNING.with_borrow(|running| read(&running.tables))
}

/// Every change goes through here.
pub(super) fn change_tables<T>(change: impl FnOnce(&mut Tables, &Library<Browser>) -> T) -> T {
    start();
    let outcome = peek(change);
    follow_up(Tables::poll);
    outcome
}

fn peek<T>(call: impl FnOnce(&mut Tables, &Library<Browser>) -> T) -> T {
    RUNNING.with_borrow_mut(|running| peek_library(|library| call(&mut running.tables, library)))
}

pub(super) fn take_in_storage() {
    change_tables(Tables::load);
}

pub(super) fn note_hint(table: &Standing) {
    if let Some(&seat) = table.playing_seats().first() {
        change_tables(|tables, library| tables.act(library, &table.name, Action::NoteHint(seat)));
    }
}

fn hear(address: &str, news: SocketNews) {
    if peek(|tables, library| tables.hear(library, address, news)) {
        follow_up(Tables::poll);
    }
}

fn follow_up(ask: fn(&mut Tables, &Library<Browser>) -> Vec<Errand>) {
    let errands = peek(ask);
    RUNNING.with_borrow_mut(|Running { tables, sockets }| {
        for errand in errands {
            match errand {
                Errand::Socket(address, command) => sockets.obey(address, command),
                Errand::Call(topic) => call_friend(&topic),
            }
        }
        set_standings(tables.standings());
        STATUS.with(|known| renew(known, tables.shown().and_then(|name| tables.status(name))));
        // The table on screen has its computers' turns first.
        let thoughts = tables.thoughts().into_iter();
        let thought = thoughts.min_by_key(|thought| Some(thought.table.as_str()) != tables.shown());
        THOUGHT.with(|known| renew(known, thought));
    });
}

/// Saves wait for this, so that a move is painted and sent first.
fn tick() {
    if change_tables(Tables::save_games) {
        change_library(|_| ());
    }
}

fn set_leading(leads: bool) {
    if read_tables(Tables::is_leading) != leads {
        change_tables(|tables, library| tables.set_leading(library, leads));
    }
}

fn take_the_lead() {
    if !read_tables(Tables::is_leading) {
        ask_to_lead(!document().hidden(), set_leading);
    }
}

fn wake() {
    take_the_lead();
    change_tables(|tables, library| {
        tables.set_visible(!document().hidden());
        match document().hidden() {
            true => drop(tables.save_games(library)),
            false => tables.wake(library),
        }
    });
}

fn start() {
    let owner = STARTED.with(|started| {
        started.get().is_none().then(|| started.get_or_init(Owner::default).clone())
    });
    let Some(owner) = owner else { return };
    for event in ["online", "pageshow", "visibilitychange"] {
        window_event_listener_untyped(event, |_| wake());
    }
    for event in ["focus", "pointerdown", "keydown"] {
        window_event_listener_untyped(event, |_| take_the_lead());
    }
    window_event_listener_untyped("pagehide", |_| follow_up(Tables::leave));
    window_event_listener(beforeunload, |event| {
        if read_tables(Tables::has_unsent_in_memory) {
            event.prevent_default();
        }
    });
    set_interval(tick, TICK);
    owner.with(|| {
        announce_turns();
        Effect::new(|| {
            if let Some(thought) = THOUGHT.with(Get::get) {
                untrack(|| with_game!(thought.game, G => think::<G>(thought)));
            }
        });
    });
    peek(Tables::load);
    wake();
}

/// If the workers fail, the page stands in for them, playing greedily.
fn think<G: TableGame + LiveGame>(thought: Thought) {
    let Some(record) = read_tables(|tables| tables.table::<G>(&thought.table)?.record()) else {
        return;
    };
    let (bot, asked) = (thought.bot, StoredValue::new((thought, record.position().clone())));
    let reply = move |mut moves: Vec<G::Move>| {
        let Some((thought, position)) = asked.try_get_value() else { return };
        let has_failed = moves.first().is_none_or(|&mv| position.clone().play(mv).is_err());
        if has_failed {
            moves = cairn_bots::greedy::<G>(&position.view(position.next().seat()));
        }
        let table = thought.table.clone();
        change_tables(|tables, library| {
            let save = tables.status(&table).and_then(|status| status.standing.save);
            save.filter(|_| has_failed).inspect(|save| library.mark(save, Unrated::StandIn));
            tables.play(library, &table, Play::<G>::Computer(thought, moves));
        });
    };
    ask_for_turn(&record, bot, Answers::Freely, reply);
}
