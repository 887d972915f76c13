//! A session on a live table's game. It shows what the table has, and hands on what people here do.

use cairn_core::Record;
use cairn_library::Key;
use cairn_live::{Action, LiveGame, Play, Table};
use cairn_sitting::Holding;
use leptos::prelude::*;

use super::owner::{change_tables, read_tables};
use super::table::LiveTable;
use crate::platform::storage::peek_library;
use crate::session::{Deed, Session, TableGame};

pub(super) fn key_of<G: LiveGame>(record: &Record<G>) -> Key {
    Key::of_id(record.header().id.unwrap_or_default())
}

pub(super) fn read<G: LiveGame, T>(
    table: LiveTable,
    read: impl FnOnce(&Table<G>) -> Option<T>,
) -> Option<T> {
    read_tables(|tables| read(tables.table(&table.name.read_value())?))
}

fn play<G: LiveGame>(table: LiveTable, play: Play<G>) {
    change_tables(|tables, library| tables.play(library, &table.name.read_value(), play));
}

fn holding(table: LiveTable) -> Holding {
    Holding::Only(table.status.read_untracked().own_seats().into_iter().collect())
}

/// How much has happened in a game: its moves and its resignations.
fn extent<G: LiveGame>(record: &Record<G>) -> (usize, usize) {
    (record.moves().len(), record.resignations().len())
}

/// A session of the table's present game.
pub(super) fn session<G: TableGame + LiveGame>(table: LiveTable) -> Option<Session<G>> {
    change_tables(|tables, library| tables.save_games(library));
    let record = read(table, Table::<G>::record)?;
    let saved = peek_library(|library| library.open::<G>(&key_of(&record)));
    let mut notes = saved.map(|(_, _, notes)| notes).unwrap_or_default();
    notes.holding = holding(table);
    // What the table is known to have. Only what goes beyond it was done here.
    let known = StoredValue::new(extent(&record));
    let (id, session) = (record.header().id.unwrap_or_default(), Session::new(record, notes));
    session.go_live(Callback::new(move |deed| match deed {
        Deed::Changed => {
            let (now, before) = (session.with_latest(extent), known.get_value());
            if now.0 > before.0 || now.1 > before.1 {
                known.set_value(now);
                play(table, Play::Moves(session.with_latest(Clone::clone)));
            }
            play(table, Play::<G>::Shown(id, now.0, session.notes()));
        }
        Deed::TookBack(count) => {
            known.update_value(|known| known.0 = count);
            play(table, Play::<G>::TakeBack(count));
        }
        Deed::Planned(seat, moves) => play(table, Play::<G>::Plan(seat, moves)),
        Deed::TookHint(seat) => table.act(Action::NoteHint(seat)),
    }));
    let revision = table.memo(|status| status.revision);
    Effect::new(move || {
        revision.with(|_| ());
        untrack(|| show(table, session, known));
    });
    Some(session)
}

fn show<G: TableGame + LiveGame>(
    table: LiveTable,
    session: Session<G>,
    known: StoredValue<(usize, usize)>,
) {
    let is_shown = |record: &Record<G>| record.header().id == session.header.read().id;
    let present = read(table, Table::<G>::record).filter(is_shown);
    let is_present = present.is_some();
    let Some(record) =
        present.or_else(|| read(table, Table::<G>::previous_record).filter(is_shown))
    else {
        return;
    };
    let status = table.status.get();
    let shared = read(table, |table: &Table<G>| is_present.then(|| table.shared_move_count()));
    let early = |seat| Some((seat, read(table, |table: &Table<G>| table.early_move(seat))));
    let early: Vec<_> =
        status.own_seats().into_iter().filter(|_| is_present).filter_map(early).collect();
    known.set_value(extent(&record));
    let shared = shared.unwrap_or(record.moves().len());
    if session.with_latest(|latest| *latest != record) {
        session.receive(record);
    }
    session.set_exchanged(shared);
    session.set_table_facts(status.due, status.standing.allows_hints);
    match (session.notes().holding, holding(table)) {
        (before, now) if before == now || !is_present => {}
        // Whoever has just taken a seat has said who they are.
        (before, now) => session.jump(|sitting| {
            if before.seats(sitting.record().header()).is_empty() {
                sitting.introduce(now);
            }
            sitting.set_holding(now);
        }),
    }
    for (seat, early) in early {
        // A bid that the table has played stays on show until the session has played it too.
        let is_kept = early.is_none() && session.is_playing_out();
        if !is_kept && session.with_sitting(|sitting| sitting.early_move(seat)) != early {
            session.change(|sitting| sitting.set_early_move(seat, early));
        }
    }
}
