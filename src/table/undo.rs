//! Undo, which asks first whenever it takes back more than the viewer's own free choice.

use cairn_core::Seat;
use cairn_sitting::{Sitting, UndoLoss, Upcoming};
use leptos::prelude::*;

use super::stake::Cost;
use super::state::{Frame, Panel};
use crate::kit::{Confirm, notify};
use crate::platform::words::t;
use crate::session::{Session, TableGame};

pub(super) fn undo<G: TableGame>(session: Session<G>, frame: Frame) {
    let Some(loss) = untrack(|| session.with_sitting(Sitting::undo_loss)) else { return };
    match frame.take_back {
        Some(ask_the_others) if loss.sent || !loss.friends.is_empty() => {
            ask_the_others.run(loss.kept)
        }
        _ if untrack(|| session.with_sitting(|it| it.is_unfair(&loss))) => notify(t!("fair-undo")),
        _ if loss.is_free() => session.undo(),
        _ => frame.panel.set(Some(Panel::Undo(loss))),
    }
}

pub(super) fn confirm_undo<G: TableGame>(
    session: Session<G>,
    loss: &UndoLoss,
    on_close: Callback<()>,
) -> AnyView {
    session.hold();
    let names = |seats: &[Seat]| seats.iter().map(|&seat| session.name(seat)).collect::<Vec<_>>();
    let has_friends = !loss.friends.is_empty();
    let reasons = [
        has_friends.then(|| t!("undo-friends", names = names(&loss.friends))),
        (loss.sent || has_friends).then(|| t!("undo-sent")),
        loss.others_decision.then(|| t!("undo-others-decision")),
        (!loss.queues.is_empty()).then(|| t!("undo-queues", names = names(&loss.queues))),
        loss.knowledge.then(|| t!("undo-past-chance")),
        Cost::of_help(session).filter(|_| loss.knowledge).map(Cost::warning),
        (session.upcoming.get_untracked() == Upcoming::Over).then(|| t!("undo-after-end")),
    ];
    let text = reasons.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let on_confirm = move || session.undo();
    view! { <Confirm title=t!("undo-question") text action=t!("undo-confirm") on_confirm on_close /> }
        .into_any()
}
