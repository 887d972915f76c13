//! What the frame offers in a game that is played on this device, or by link.

use leptos::prelude::*;

use super::ending::{buttons, summary};
use super::seats::seats;
use super::sending::{share_sheet, waiting_buttons};
use super::verdict::verdict;
use crate::kit::Sheet;
use crate::platform::words::t;
use crate::screens::settings::TableSettings;
use crate::screens::{journey, new_game};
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
        summary: ViewFn::from(move || summary(session)),
        over: ViewFn::from(move || buttons(session)),
        branch: Callback::new(move |count| new_game::start_branch(session, count)),
        take_back: None,
    }
}
