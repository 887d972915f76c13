//! The ways a game begins. Each saves it and opens its table.

use cairn_core::{Header, Name, Options, Player, Record, Rung, Seat, Seed};
use cairn_sitting::{Holding, Notes, Unrated};
use leptos::prelude::*;

use crate::kit::notify;
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::storage::{change_library, journal, peek_library};
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

/// The person whose device this is.
pub(crate) fn owner() -> Player {
    let name = Name::new(untrack(journal).name()).unwrap_or_default();
    Player::person(name)
}

/// Saves a game with `header`, giving it a fresh id, and a seed if it has none.
pub(crate) fn create<G: TableGame>(
    header: Header,
    mut notes: Notes,
    daily: Option<String>,
) -> Option<Route> {
    if header.seed.is_some() {
        notes.mark(Unrated::KnownDeal);
    }
    let record = Record::<G>::new(Header { id: Some(random_number()), ..header });
    let record = record.inspect_err(|cause| notify(say(cause))).ok()?;
    Some(save(&record, &notes, daily))
}

fn save<G: TableGame>(record: &Record<G>, notes: &Notes, daily: Option<String>) -> Route {
    Route::Game(change_library(|library| library.create(record, notes, daily)).to_string())
}

/// Against `rung`, and its neighbours on the ladder if there are several `rivals`.
pub(crate) fn start_against<G: TableGame>(rung: Rung, rivals: usize, options: Options) {
    let rivals = rung.neighbourhood().into_iter().take(rivals).map(|rung| rung.player("", &[]));
    let players = Player::all_told_apart(std::iter::once(owner()).chain(rivals));
    start::<G>(Header { players, options, ..Header::default() }, Holding::Everyone, None);
}

/// With the header of a game played before, this is a rematch on the same deal.
pub(crate) fn start<G: TableGame>(header: Header, holding: Holding, daily: Option<String>) {
    if let Some(table) = create::<G>(header, Notes { holding, ..Notes::default() }, daily) {
        table.go();
    }
}

/// A new game that shares the first `count` moves. Its players know what came next, so it is
/// unrated, and asks before it counts at all.
pub(crate) fn start_branch<G: TableGame>(session: Session<G>, count: usize) {
    let is_secret = session.with_latest(|game| peek_library(|library| library.keeps_secret(game)));
    if is_secret && G::HAS_SECRETS {
        return notify(t!("fair-no-branch"));
    }
    let mut record = session.with_record(|it| it.truncated(count).without_resignations(&Seat::ALL));
    record.set_id(random_number());
    if is_secret {
        record.set_seed(Seed(random_number()));
    }
    // Friends have no part in it, so all its seats are here.
    let mut notes =
        Notes { unclaimed: true, curtained: session.notes().curtained, ..Notes::default() };
    notes.mark(Unrated::Branch);
    save(&record, &notes, None).go();
    notify(if is_secret { t!("fair-branched") } else { t!("history-branched") });
}
