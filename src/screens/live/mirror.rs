//! Keeps a table, the session that shows it and its save in the library in step.

use std::time::Duration;

use cairn_core::{Game, Record, Seat};
use cairn_library::Key;
use cairn_session::{Duties, Holding, LocalNotes};
use cairn_together::Table;
use leptos::prelude::*;

use super::connection::Live;
use crate::platform::lifecycle::on_leaving;
use crate::platform::relays;
use crate::platform::storage::{change_library, peek_library};
use crate::session::{Session, TableGame};

const SAVES_AFTER: Duration = Duration::from_millis(300);

/// A session's game, and the moves that its people have decided ahead of their turns.
#[derive(PartialEq)]
struct Screen<G: Game> {
    record: Record<G>,
    plans: Vec<(Seat, Vec<G::Move>)>,
}

pub(super) fn key_of<G: Game>(record: &Record<G>) -> Key {
    Key::of_id(record.header().id.unwrap_or_default())
}

fn holding<G: Game>(table: &Table<G>) -> Holding {
    Holding::Only(table.own_seats().into_iter().collect())
}

/// A session of the table's present game.
pub(super) fn session<G: TableGame>(live: Live<G>) -> Option<Session<G>> {
    let notes = take_over_save(live)?;
    let session = Session::new(live.read(Table::record)?, notes);
    session.set_duties(Duties { computers: false, absent_people: false });
    follow(live, session);
    let saved = Memo::new(move |_| (session.with_latest(Clone::clone), session.local_notes()));
    let save = move || {
        if let Some((record, notes)) = saved.try_get_untracked() {
            change_library(|library| library.overwrite(&key_of(&record), &record, &notes));
        }
    };
    // The table has stored each move already, so the library can wait until the screen is at rest.
    Effect::new(move || {
        saved.track();
        if let Ok(timer) = set_timeout_with_handle(save, SAVES_AFTER) {
            on_cleanup(move || timer.clear());
        }
    });
    on_leaving(save);
    save();
    Some(session)
}

/// Moves that came by link meanwhile join the table's game, and a save that went another way
/// before it came to the table is kept beside it.
fn take_over_save<G: TableGame>(live: Live<G>) -> Option<LocalNotes> {
    let (record, name) = (live.read(Table::record)?, live.table.name.get_value());
    let (key, mut notes) = (key_of(&record), LocalNotes::default());
    let open = |key: &Key| peek_library(|library| library.open_local::<G>(key));
    if let Some((_, saved, saved_notes)) = open(&key) {
        let was_live = relays::table_of(&key.to_string()).as_ref() == Some(&name);
        let shared = &record.moves()[..live.read(Table::shared_move_count)];
        // Moves that were shown here and that the table lacks have been taken back there.
        let has_news = (!was_live || saved_notes.seen.is_some())
            && !live.read(|table| table.has_taken_back(&saved));
        if record.moves().starts_with(saved.moves()) {
            notes = saved_notes;
            notes.seen = notes.seen.or(Some(saved.moves().len()));
        } else if has_news && saved.moves().starts_with(shared) && saved.start() == record.start() {
            live.change(|table| table.play(&saved, &[]));
            notes = saved_notes;
        } else if !was_live {
            change_library(|library| library.create_local(&saved, &saved_notes, None));
        }
    }
    if let Some(ended) = live.read(Table::previous_record)
        && let Some((_, _, notes)) = open(&key_of(&ended))
    {
        change_library(|library| library.overwrite(&key_of(&ended), &ended, &notes));
    }
    relays::set_save_of(&name, &key.to_string());
    (notes.holding, notes.curtained) = (live.read(holding), false);
    Some(notes)
}

fn follow<G: TableGame>(live: Live<G>, session: Session<G>) {
    let number = live.read(Table::game_number);
    let screen = move || {
        session.with_sitting(|sitting| {
            let record = sitting.latest().clone();
            let plan = |seat| {
                (
                    seat,
                    sitting
                        .early_move(seat)
                        .map_or_else(|| record.queue(seat).to_vec(), |mv| vec![mv]),
                )
            };
            Screen { plans: sitting.local_seats().into_iter().map(plan).collect(), record }
        })
    };
    let on_screen = Memo::new(move |_| screen());
    let plays_computers = Memo::new(move |_| live.table.status.read().plays_computers);
    let mut agreed = untrack(screen);
    Effect::new(move || {
        live.changed.track();
        let now = on_screen.read();
        if *now != agreed {
            let is_undo = now.record.moves().len() < agreed.record.moves().len();
            live.change(|table| {
                if is_undo && table.game_number() == number {
                    table.take_back(now.record.moves().len());
                }
                table.play(&now.record, &now.plans);
            });
        }
        drop(now);
        let computers = plays_computers.get();
        untrack(|| {
            show(live, session, number);
            agreed = screen();
            let is_current = live.read(Table::game_number) == number;
            // With no pauses, a move that makes itself here follows the ones that arrived at once.
            let known = live.read(Table::record).map_or(usize::MAX, |record| record.moves().len());
            if is_current && agreed.record.moves().len() > known {
                live.change(|table| table.play(&agreed.record, &agreed.plans));
            }
            session.set_duties(Duties { computers: computers && is_current, absent_people: false });
        });
    });
}

fn show<G: TableGame>(live: Live<G>, session: Session<G>, number: u32) {
    let is_current = live.read(Table::game_number) == number;
    let record = live.read(if is_current { Table::record } else { Table::previous_record });
    let Some(record) = record.filter(|record| record.header().id == session.header.read().id)
    else {
        return;
    };
    if session.with_latest(|latest| *latest != record) {
        session.receive(record);
    }
    if !is_current {
        return;
    }
    let holding = live.read(holding);
    if session.local_notes().holding != holding {
        session.introduce(holding);
    }
    session.set_exchanged(live.read(Table::shared_move_count));
    for seat in live.read(Table::own_seats) {
        let early = live.read(|table| table.early_move(seat));
        // A bid that the table has played stays on show until the session has played it too.
        let is_kept = early.is_none() && session.is_playing_out();
        if !is_kept && session.with_sitting(|sitting| sitting.early_move(seat)) != early {
            session.change(|sitting| sitting.set_early_move(seat, early));
        }
    }
}
