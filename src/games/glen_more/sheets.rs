//! Which sheet is open over the table.

use cairn_core::Next;
use cairn_glen_more::Phase;
use cairn_glen_more_table::scorings;
use cairn_sitting::Sitting;
use leptos::prelude::*;

use super::state::{OpenSheet, State};
use super::{explain, payment, reckoning, scoring};
use crate::kit::Confirm;
use crate::platform::words::t;

pub(super) fn sheets(state: State) -> AnyView {
    Effect::new(move || {
        let fresh = state.session.fresh.read();
        if let Some(scoring) = scorings(fresh.iter().flat_map(|step| &step.events)).pop() {
            // Beside the coach it would cover the explanation. The chain's button still opens it.
            let is_unwanted = |it: &Sitting<_>| it.is_studied() || it.is_given_up();
            match untrack(|| state.session.with_sitting(is_unwanted)) {
                true => state.session.end_suspense(),
                false => state.open(OpenSheet::Scoring(scoring)),
            }
        }
    });
    Effect::new(move || {
        if state.sheet.read().is_none() {
            state.session.end_suspense();
        }
    });
    // A game that is over shows its result, also after a reload, a resignation or its history.
    let has_result = Memo::new(move |_| {
        let session = state.session;
        session.next.get() == Next::Over
            && session.looking_at.get().is_none()
            && !session.is_in_suspense()
    });
    Effect::new(move || {
        if has_result.get() && !untrack(|| state.session.with_sitting(Sitting::is_studied)) {
            state.open(OpenSheet::Reckoning);
        }
    });
    // Another tab or an undo may take away what a sheet is about.
    Effect::new(move || {
        state.game.track();
        match state.sheet.get_untracked() {
            Some(OpenSheet::Payment(..) | OpenSheet::LastMember(_)) => state.close_sheet(),
            Some(OpenSheet::Reckoning) if !is_over(state) => state.close_sheet(),
            _ => {}
        }
    });
    (move || state.sheet.get().map(|open| untrack(|| sheet(state, open)))).into_any()
}

/// Whether the final sheet has the table's place. An earlier scoring opens over it.
pub(super) fn is_final(state: State) -> Memo<bool> {
    Memo::new(move |_| {
        matches!(*state.sheet.read(), Some(OpenSheet::Reckoning | OpenSheet::PastScoring(_)))
            && state.session.next.get() == Next::Over
            && state.session.looking_at.get().is_none()
    })
}

/// The table's own copy of the game learns of it only with the winner.
fn is_over(state: State) -> bool {
    state.session.view.read_untracked().phase() == Phase::Over
}

fn sheet(state: State, open: OpenSheet) -> AnyView {
    match open {
        OpenSheet::Outlook => reckoning::outlook_sheet(state),
        // It is no dialog, but takes the table's place.
        OpenSheet::Reckoning => ().into_any(),
        OpenSheet::Scoring(scoring) | OpenSheet::PastScoring(scoring) if is_over(state) => {
            scoring::sheet(state, scoring, t!("gm-reckoning"), Some(OpenSheet::Reckoning))
        }
        OpenSheet::Scoring(scoring) => scoring::sheet(state, scoring, t!("gm-go-on"), None),
        OpenSheet::PastScoring(scoring) => {
            scoring::sheet(state, scoring, t!("gm-if-scored-now"), Some(OpenSheet::Outlook))
        }
        OpenSheet::Holdings => explain::holdings_sheet(state),
        OpenSheet::Payment(purchase, from) => payment::payment_sheet(state, purchase, from),
        OpenSheet::LastMember(moves) => view! {
            <Confirm
                title=t!("gm-last-member")
                text=t!("gm-last-member-why")
                action=t!("gm-promote")
                on_confirm=move || state.play(&moves)
                on_close=move || state.close_sheet()
            />
        }
        .into_any(),
    }
}
