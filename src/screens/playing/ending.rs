//! What the final sheet tells of a game's meaning for this person, and where it leads on.

use cairn_library::Key;
use cairn_sitting::{Sitting, Unrated};
use leptos::prelude::*;

use super::sending::{is_unsent, send_button};
use super::verdict::{claim_button, is_unclaimed};
use crate::kit::{Button, Icon, notify};
use crate::platform::route::Route;
use crate::platform::storage::peek_library;
use crate::platform::words::t;
use crate::screens::review::takeaways;
use crate::screens::{daily, journey, new_game, rival};
use crate::session::{Session, TableGame};

/// Stars and achievements, the standing on this deal, and the review's findings.
pub(super) fn summary<G: TableGame>(session: Session<G>) -> AnyView {
    let seat = Memo::new(move |_| session.with_sitting(Sitting::seat_to_coach));
    let review = move || {
        let seat = seat.get()?;
        untrack(|| {
            let game = session.with_record(Clone::clone);
            // It may be another course of a game that still goes on with friends.
            let is_secret = peek_library(|library| library.keeps_secret(&game));
            takeaways(save_of(session).filter(|_| !is_secret)?, game, seat)
        })
    };
    view! {
        {journey::progress(session)}
        <div class="final-row">{daily::standing(session)}</div>
        {review}
    }
    .into_any()
}

fn save_of<G: TableGame>(session: Session<G>) -> Option<Key> {
    match Route::current() {
        Route::Game(key) => Some(Key::named(&key)),
        Route::Live(_) => session.header.read().id.map(Key::of_id),
        _ => None,
    }
}

/// Again and Next. Before them comes the last move, which has to reach the others too.
pub(super) fn buttons<G: TableGame>(session: Session<G>) -> AnyView {
    if let Some(buttons) = journey::buttons(session) {
        return buttons;
    }
    let again = move |_| {
        if untrack(|| session.with_sitting(Sitting::why_unrated)) != Some(Unrated::People) {
            notify(t!("unrated-because", reason = Unrated::KnownDeal.reason()));
        }
        new_game::start::<G>(session.header.get_untracked(), session.notes().holding, None)
    };
    let is_unsent = is_unsent(session).get_untracked();
    let is_unclaimed = Memo::new(move |_| is_unclaimed(session));
    let new_game = move || {
        let class = if is_unsent { "" } else { "primary" };
        view! { <Button icon="plus" class label=t!("new-game") on_press=|| Route::New(G::NAME.into()).go() /> }
            .into_any()
    };
    let next = move || match is_unclaimed.get() {
        true => untrack(|| claim_button(session)),
        false => untrack(|| rival::next_game_button(session)).unwrap_or_else(new_game),
    };
    view! {
        <button type="button" class="button" on:click=again>
            <Icon name="rematch" />
            <span>{t!("final-again")} " " <small>{t!("final-same-deal")}</small></span>
        </button>
        {next}
        {is_unsent.then(|| view! { <div class="final-send">{send_button(session)}</div> })}
    }
    .into_any()
}
