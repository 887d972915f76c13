//! How a table says that its game has rules of its own.

use cairn_core::Next;
use cairn_games::GameId;
use cairn_sitting::Unrated;
use leptos::prelude::*;

use super::state::{Frame, Panel};
use crate::kit::{IconButton, Note, own_rules};
use crate::platform::words::t;
use crate::session::{Session, TableGame};

fn in_brief<G: TableGame>(session: Session<G>) -> Option<String> {
    own_rules::in_brief(GameId::of::<G>(), session.options(), &|seat| session.name(seat))
}

/// For whoever comes to the table, until their first move in this game.
pub(super) fn note<G: TableGame>(session: Session<G>, frame: Frame) -> Option<AnyView> {
    let text = untrack(|| in_brief(session))?;
    let own_moves = move || {
        let own = session.notes().holding.seats(&session.header.read());
        session
            .steps
            .read()
            .iter()
            .filter(|step| step.mover.is_some_and(|it| own.contains(&it)))
            .count()
    };
    let is_due = Memo::new(move |was: Option<&bool>| {
        was != Some(&false) && own_moves() == 0 && session.next.get() != Next::Over
    });
    let note = move || {
        let rules = view! { <IconButton icon="rules" label=t!("own-rules") on_press=frame.opener(Panel::Rules) /> }.into_any();
        view! { <Note text=text.clone()>{rules}</Note> }
    };
    Some((move || is_due.get().then(|| untrack(&note))).into_any())
}

/// The deal's number tells what is to come, so it waits for the end unless it was chosen.
pub(super) fn for_menu<G: TableGame>(session: Session<G>) -> Vec<String> {
    let is_told =
        session.next.get() == Next::Over || session.notes().unrated == Some(Unrated::ChosenDeal);
    let deal = session.header.read().seed.filter(|_| is_told);
    in_brief(session)
        .into_iter()
        .chain(deal.map(|seed| t!("deal-number", number = seed.0.to_string())))
        .collect()
}

pub(super) fn rules<G: TableGame>(session: Session<G>) -> AnyView {
    let own = own_rules::in_full(GameId::of::<G>(), session.options(), &|seat| session.name(seat));
    (own, G::rules(Some(session.options()))).into_any()
}
