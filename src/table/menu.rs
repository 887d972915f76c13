use leptos::prelude::*;

use super::Table;
use super::frame::Frame;
use super::panel::Panel;
use crate::route::Route;
use crate::session::Session;
use crate::text::t;
use crate::ui::Button;

pub(super) fn menu<G: Table>(session: Session<G>, frame: Frame) -> AnyView {
    let open_history = move || {
        session.looking_at.set(Some(session.with_record(|record| record.moves().len())));
        frame.panel.set(None);
    };
    view! {
        <div class="menu">
            <Button icon="log" label=t!("log") on_press=frame.opener(Panel::Log) />
            <Button icon="history" label=t!("history") on_press=open_history />
            <Button icon="share" label=t!("share") on_press=frame.opener(Panel::Share) />
            <Button icon="person" label=t!("seats") on_press=frame.opener(Panel::Seats) />
            <Button icon="settings" label=t!("settings-title") on_press=frame.opener(Panel::Settings) />
            <Button icon="home" label=t!("home-link") on_press=|| Route::Home.go() />
        </div>
    }
    .into_any()
}
