//! What the frame offers in a game that is played on this device, or by link.

use leptos::prelude::*;

use super::seats::seats;
use crate::kit::{Button, Sheet};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::settings::TableSettings;
use crate::screens::share::ShareSheet;
use crate::screens::{daily, new_game};
use crate::session::{Session, TableGame};
use crate::table::{Entry, Offers};

pub(crate) fn offers<G: TableGame>(session: Session<G>) -> Offers {
    let share = Callback::new(move |on_close| share(session, on_close));
    let seats = Callback::new(move |on_close: Callback<()>| {
        view! { <Sheet title=t!("seats") on_close>{seats(session)}</Sheet> }.into_any()
    });
    let settings = Callback::new(|on_close: Callback<()>| {
        view! { <Sheet title=t!("settings-title") on_close><TableSettings /></Sheet> }.into_any()
    });
    Offers {
        coach: None,
        banners: None,
        chip: None,
        menu: vec![
            Entry { icon: "share", label: t!("share"), sheet: share },
            Entry { icon: "person", label: t!("seats"), sheet: seats },
            Entry { icon: "settings", label: t!("settings-title"), sheet: settings },
        ],
        waiting: Some(Callback::new(move |on_press: Callback<()>| {
            view! { <Button icon="link" class="primary" label=t!("send-link") on_press /> }
                .into_any()
        })),
        over: ViewFn::from(move || after_the_game(session)),
        branch: Callback::new(move |count| new_game::start_branch(session, count)),
        take_back: None,
    }
}

fn after_the_game<G: TableGame>(session: Session<G>) -> impl IntoView {
    let rematch = move || new_game::start::<G>(session.header.get_untracked(), None);
    view! {
        {daily::result_button(G::NAME)}
        <Button icon="rematch" label=t!("rematch") on_press=rematch />
        <Button icon="plus" class="primary" label=t!("new-game") on_press=|| Route::New(G::NAME.into()).go() />
    }
}

/// The computers make their moves first, so that the link arrives at a person's turn.
fn share<G: TableGame>(session: Session<G>, on_close: Callback<()>) -> AnyView {
    let has_people = session.header.read().players.iter().any(|player| player.kind.bot().is_none());
    session.looking_at.set(None);
    let is_waiting = Memo::new(move |_| has_people && session.is_busy());
    let sheet = move || {
        if is_waiting.get() {
            session.hurry();
            view! { <Sheet title=t!("share") on_close><p>{t!("share-after-computers")}</p></Sheet> }
                .into_any()
        } else {
            let record = untrack(|| session.with_latest(Clone::clone));
            view! { <ShareSheet record on_close /> }.into_any()
        }
    };
    sheet.into_any()
}
