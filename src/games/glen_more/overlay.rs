//! The sheets that open over the table.

use cairn_glen_more::{Cell, Event, Move, Payment, Phase, Scoring};
use cairn_glen_more_assist::Purchase;
use leptos::prelude::*;

use super::board::Board;
use super::{market, payment, reckoning, scoring};
use crate::kit::{Confirm, Sheet};
use crate::platform::words::t;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overlay {
    Market,
    /// "If scored now", and the tiles to come.
    Outlook,
    Scoring(Scoring),
    Reckoning,
    Payment(Purchase, Option<Payment>),
    /// Asks before promoting the last clan member, who stands there.
    LastMember(Cell),
}

pub(super) fn overlay(board: Board) -> AnyView {
    open_at_scorings(board);
    let open = Memo::new(move |_| board.overlay.get());
    (move || open.get().map(|overlay| untrack(|| sheet(board, overlay)))).into_any()
}

fn open_at_scorings(board: Board) {
    Effect::new(move || {
        let fresh = board.session.fresh.read();
        let scoring =
            fresh.iter().flat_map(|step| &step.events).rev().find_map(|event| match event {
                Event::Scored(scoring) => Some(*scoring),
                _ => None,
            });
        if let Some(scoring) = scoring {
            board.overlay.set(Some(Overlay::Scoring(scoring)));
        }
    });
    // Another tab or an undo may take away what a sheet is about.
    Effect::new(move || {
        let is_over = board.game.read().phase() == Phase::Over;
        match board.overlay.get_untracked() {
            Some(Overlay::Payment(..) | Overlay::LastMember(_)) => board.overlay.set(None),
            Some(Overlay::Reckoning) if !is_over => board.overlay.set(None),
            _ => {}
        }
    });
}

fn sheet(board: Board, overlay: Overlay) -> AnyView {
    let close = move || board.overlay.set(None);
    match overlay {
        Overlay::Market => view! {
            <Sheet title=t!("gm-market") on_close=close>
                {market::market(board)}
                {move || super::players::goods(board, board.session.viewer.get().unwrap_or_default())}
                <p class="muted">{t!("gm-market-how")}</p>
            </Sheet>
        }
        .into_any(),
        Overlay::Outlook => scoring::outlook_sheet(board),
        Overlay::Scoring(scoring) => scoring::scoring_sheet(board, scoring),
        Overlay::Reckoning => reckoning::reckoning_sheet(board),
        Overlay::Payment(purchase, preferred) => payment::payment_sheet(board, purchase, preferred),
        Overlay::LastMember(cell) => view! {
            <Confirm
                title=t!("gm-last-member")
                text=t!("gm-last-member-why")
                action=t!("gm-promote")
                on_confirm=move || board.play(&[Move::Promote(cell)])
                on_close=close
            />
        }
        .into_any(),
    }
}
