//! What the frame offers in a game that is played on this device, or by link.

use cairn_sitting::{Sitting, Unrated};
use leptos::prelude::*;

use super::seats::seats;
use super::sending::{is_unsent, send_button, share_sheet, waiting_buttons};
use super::verdict::{claim_button, is_unclaimed, verdict};
use crate::kit::{Button, Sheet, notify};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::settings::TableSettings;
use crate::screens::{daily, journey, new_game, rival};
use crate::session::{Session, TableGame};
use crate::table::{Entry, Offers};

pub(crate) fn offers<G: TableGame>(session: Session<G>) -> Offers {
    let share = Callback::new(move |on_close| share_sheet(session, on_close));
    let seats = Callback::new(move |on_close: Callback<()>| {
        view! { <Sheet title=t!("seats") on_close>{seats(session)}</Sheet> }.into_any()
    });
    let settings = Callback::new(|on_close: Callback<()>| {
        view! { <Sheet title=t!("settings-title") on_close><TableSettings /></Sheet> }.into_any()
    });
    let goal = journey::goal(session);
    let mut menu = vec![
        Entry { icon: "share", label: t!("share"), sheet: share },
        Entry { icon: "settings", label: t!("settings-title"), sheet: settings },
    ];
    // A challenge is played in its own seat, against its own rivals.
    if goal.is_none() {
        menu.insert(1, Entry { icon: "person", label: t!("seats"), sheet: seats });
    }
    Offers {
        coach: None,
        goal,
        banners: None,
        chip: None,
        menu,
        waiting: Some(Callback::new(move |open_sheet| waiting_buttons(session, open_sheet))),
        verdict: Callback::new(move |()| verdict(session)),
        over: ViewFn::from(move || {
            let buttons =
                journey::buttons(session).unwrap_or_else(|| after_the_game(session).into_any());
            (journey::progress(session), buttons)
        }),
        branch: Callback::new(move |count| new_game::start_branch(session, count)),
        take_back: None,
    }
}

fn after_the_game<G: TableGame>(session: Session<G>) -> impl IntoView {
    let rematch = move || {
        if untrack(|| session.with_sitting(Sitting::why_unrated)) != Some(Unrated::People) {
            notify(t!("unrated-because", reason = Unrated::KnownDeal.reason()));
        }
        new_game::start::<G>(session.header.get_untracked(), session.notes().holding, None)
    };
    // The last move has to reach the others too.
    let is_unsent = is_unsent(session).get_untracked();
    let is_unclaimed = Memo::new(move |_| is_unclaimed(session));
    let buttons = move |is_unclaimed: bool| {
        let send = is_unsent.then(|| send_button(session));
        let next = if is_unclaimed {
            Some(claim_button(session))
        } else {
            rival::next_game_button(session)
        };
        let new_class = if send.is_some() || next.is_some() { "" } else { "primary" };
        view! {
            {send}
            {next}
            {daily::result_button(session)}
            <Button icon="rematch" label=t!("rematch") on_press=rematch />
            <Button icon="plus" class=new_class label=t!("new-game") on_press=|| Route::New(G::NAME.into()).go() />
        }
    };
    move || {
        let is_unclaimed = is_unclaimed.get();
        untrack(|| buttons(is_unclaimed))
    }
}
