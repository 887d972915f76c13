//! Resigning, which always asks first.

use cairn_core::{Resignation, Seat};
use cairn_sitting::Sitting;
use leptos::prelude::*;

use crate::kit::{Button, Sheet, notify};
use crate::platform::words::t;
use crate::session::{Session, TableGame};

pub(super) fn confirm_resignation<G: TableGame>(
    session: Session<G>,
    on_close: Callback<()>,
) -> AnyView {
    session.hold();
    // At a live table the game goes on behind this sheet.
    let seats = Memo::new(move |_| session.with_sitting(Sitting::seats_that_may_resign));
    let text = move || match session.with_latest(|game| game.position().seats_in_contest().count())
    {
        ..=2 => t!("resign-ends"),
        _ => t!("resign-goes-on"),
    };
    let resign = move |seat| {
        session.looking_at.set(None);
        session.jump(|sitting| sitting.resign(seat));
        on_close.try_run(());
    };
    let button = move |seat: Seat| {
        let label = match seats.read().len() {
            1 => t!("resign"),
            _ => t!("resign-as", name = session.name(seat)),
        };
        view! { <Button icon="flag" label on_press=move || resign(seat) /> }
    };
    view! {
        <Sheet title=t!("resign-question") on_close>
            <div class="stack">
                <p>{text}</p>
                <Button class="primary" label=t!("resign-cancel") on_press=on_close />
                {move || seats.get().into_iter().map(button).collect_view()}
            </div>
        </Sheet>
    }
    .into_any()
}

/// Tells of a friend's resignation as it arrives. The dock tells of one that ends the game.
pub(super) fn announce_resignations<G: TableGame>(session: Session<G>) {
    let tell = move |now: &Vec<_>, before: Option<&Vec<_>>, _: Option<()>| {
        let is_new = before.is_some_and(|before| before.len() < now.len());
        let goes_on = !session.with_record(|record| record.position().is_conceded());
        let is_friends = |made: &&Resignation| !session.notes().holding.holds(made.seat);
        if let Some(Resignation { seat, .. }) =
            now.last().filter(|_| is_new && goes_on).filter(is_friends)
        {
            notify(session.resignation_line(*seat));
        }
    };
    Effect::watch(move || session.resignations(), tell, false);
}
