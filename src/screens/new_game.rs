//! The ways a game begins. Each saves it and opens its table.

use cairn_core::{Bot, Header, Name, Options, Player, PlayerKind, Record, Seed};
use cairn_ladder::{Rung, all_told_apart, chosen_player};
use cairn_session::{Holding, LocalNotes};
use leptos::prelude::*;

use crate::kit::notify;
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::settings::setting;
use crate::platform::storage::change_library;
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

/// The person whose device this is, by the name that they gave last.
pub(crate) fn owner() -> Player {
    let name = untrack(|| setting(|settings| Name::new(&settings.name))).unwrap_or_default();
    Player { kind: PlayerKind::Human, name }
}

pub(crate) fn computer(level: Bot) -> Player {
    chosen_player(level.name(), Name::default())
}

/// Saves a game with `header`, giving it a fresh id, and a seed if it has none.
pub(crate) fn create<G: TableGame>(
    header: Header,
    holding: Holding,
    daily: Option<String>,
) -> Option<Route> {
    let seed = header.seed.or_else(|| Some(Seed(random_number())));
    let record = Record::<G>::new(Header { seed, id: Some(random_number()), ..header });
    let record = record.inspect_err(|cause| notify(say(cause))).ok()?;
    let mut notes = LocalNotes::default();
    notes.holding = holding;
    Some(save(&record, &notes, daily))
}

fn save<G: TableGame>(record: &Record<G>, notes: &LocalNotes, daily: Option<String>) -> Route {
    Route::Game(change_library(|library| library.create_local(record, notes, daily)).to_string())
}

/// Against `rung`, and its neighbours on the ladder if there are several `rivals`.
pub(crate) fn start_against<G: TableGame>(rung: Rung, rivals: usize, options: Options) {
    let rivals = rung.neighbourhood().into_iter().take(rivals).map(|rung| rung.player("", &[]));
    let players = all_told_apart(std::iter::once(owner()).chain(rivals));
    start::<G>(Header { players, options, ..Header::default() }, Holding::Everyone, None);
}

/// With the header of a game played before, this is a rematch on the same deal.
pub(crate) fn start<G: TableGame>(header: Header, holding: Holding, daily: Option<String>) {
    if let Some(table) = create::<G>(header, holding, daily) {
        table.go();
    }
}

/// A new game that shares the first `count` moves. Its players know what came next, so it counts
/// as assisted.
pub(crate) fn start_branch<G: TableGame>(session: Session<G>, count: usize) {
    let mut record = session.with_record(|record| record.truncated(count));
    record.set_id(random_number());
    let mut notes = LocalNotes::default();
    (notes.assisted, notes.holding) = (true, session.local_notes().holding);
    notes.curtained = session.local_notes().curtained;
    save(&record, &notes, None).go();
    notify(t!("history-branched"));
}
