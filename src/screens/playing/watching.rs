//! A challenge's witness, played out on a table that saves nothing.

use cairn_core::{Name, Player, Record};
use cairn_games::{AnyRecord, with_record};
use cairn_journey::Challenge;
use cairn_sitting::Notes;
use leptos::prelude::*;

use super::offers::offers;
use crate::platform::words::t;
use crate::session::{Session, TableGame};
use crate::table::frame;

pub(crate) fn watch(challenge: &'static Challenge, witness: AnyRecord) -> AnyView {
    with_record!(witness, witness => table(challenge, witness))
}

fn table<G: TableGame>(challenge: &Challenge, mut witness: Record<G>) -> AnyView {
    let name = Name::new(&t!("journey-witness")).unwrap_or_default();
    witness.set_player(challenge.seat(), Player::person(name));
    let (seen, prepared) = (Some(challenge.prepared()), witness.moves().len());
    let session = Session::new(witness, Notes { seen, prepared, ..challenge.notes() });
    frame(session, offers(session))
}
