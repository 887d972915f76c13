use cairn_sitting::Sitting;
use leptos::prelude::*;

use super::own_rules::for_menu;
use super::stake::standing;
use super::state::{Entry, Frame, Panel};
use crate::kit::{Button, MuteButton};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::session::Session;
use crate::session::TableGame;

pub(super) fn menu<G: TableGame>(session: Session<G>, frame: Frame) -> AnyView {
    let open_history = move || {
        session.looking_at.set(Some(session.with_record(|record| record.moves().len())));
        frame.panel.set(None);
    };
    let may_resign =
        !frame.is_coached && !session.with_sitting(Sitting::seats_that_may_resign).is_empty();
    let offered = |(place, Entry { icon, label, .. })| {
        view! { <Button icon label on_press=frame.opener(Panel::Offered(place)) /> }
    };
    let remarks = untrack(|| for_menu(session).into_iter().chain(standing(session)));
    view! {
        <div class="menu">
            <Button icon="log" label=t!("log") on_press=frame.opener(Panel::Log) />
            <Button icon="history" label=t!("history") on_press=open_history />
            <Button icon="rules" label=t!("rules") on_press=frame.opener(Panel::Rules) />
            {frame.menu.get_value().into_iter().enumerate().map(offered).collect_view()}
            {may_resign.then(|| view! { <Button icon="flag" label=t!("resign") on_press=frame.opener(Panel::Resign) /> })}
            <MuteButton class="button" />
            <Button icon="home" label=t!("home-link") on_press=|| Route::Home.go() />
        </div>
        {remarks.map(|text| view! { <p class="muted">{text}</p> }).collect_view()}
    }
    .into_any()
}
