use leptos::prelude::*;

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
    let offered = |(place, Entry { icon, label, .. })| {
        view! { <Button icon label on_press=frame.opener(Panel::Offered(place)) /> }
    };
    view! {
        <div class="menu">
            <Button icon="log" label=t!("log") on_press=frame.opener(Panel::Log) />
            <Button icon="history" label=t!("history") on_press=open_history />
            <Button icon="rules" label=t!("rules") on_press=frame.opener(Panel::Rules) />
            {frame.menu.get_value().into_iter().enumerate().map(offered).collect_view()}
            <MuteButton class="button" />
            <Button icon="home" label=t!("home-link") on_press=|| Route::Home.go() />
        </div>
    }
    .into_any()
}
