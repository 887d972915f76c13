//! What covers a game's desk while no move can be made there.

use cairn_core::Seat;
use cairn_sitting::Upcoming;
use leptos::prelude::*;

use super::bar::Bar;
use super::state::{Frame, Panel};
use super::{curtain, history};
use crate::kit::IconButton;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    History,
    Curtain(Seat),
    SeatChoice,
    Elsewhere(Seat),
}

pub(super) fn dock<G: TableGame>(session: Session<G>, frame: Frame) -> AnyView {
    let content = Memo::new(move |_| match session.upcoming.get() {
        _ if session.looking_at.get().is_some() => Content::History,
        _ if session.is_in_suspense() => Content::Nothing,
        Upcoming::Curtain(seat) => Content::Curtain(seat),
        Upcoming::SeatChoice => Content::SeatChoice,
        Upcoming::Elsewhere(seat) => Content::Elsewhere(seat),
        _ => Content::Nothing,
    });
    let bar = move || {
        let content = content.get();
        session.header.track();
        untrack(|| match content {
            Content::Nothing => ().into_any(),
            Content::History => history::history_bar(session, frame),
            Content::Curtain(seat) => curtain::curtain(session, seat, frame.waiting.is_some()),
            Content::SeatChoice => curtain::seat_choice(session),
            Content::Elsewhere(seat) => elsewhere(session, frame, seat),
        })
    };
    bar.into_any()
}

/// It can be put away, since the desk under it has its uses while one waits.
fn elsewhere<G: TableGame>(session: Session<G>, frame: Frame, seat: Seat) -> AnyView {
    let Some(buttons) = frame.waiting else { return ().into_any() };
    let is_shown = RwSignal::new(true);
    view! {
        <Show when=move || is_shown.get()>
            <Bar class=format!("waiting seat-{seat}") text=t!("waiting-for", name = session.name(seat)) takes_focus=true>
                {buttons.run(frame.opener(Panel::Offered(0)))}
                <IconButton icon="close" label=t!("waiting-close") on_press=move || is_shown.set(false) />
            </Bar>
        </Show>
    }
    .into_any()
}
