//! What comes before any connection: a name, and what the relays will see.

use cairn_core::Name;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::invite::host_of;
use crate::kit::{Button, Icon, Page};
use crate::platform::relays;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::naming::{name_field, remember};
use crate::screens::new_game::owner;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Host,
    /// A saved game, whose people have their names already.
    GoOn,
    Join,
}

#[component]
pub(super) fn Entrance(
    title: String,
    purpose: Purpose,
    addresses: Vec<String>,
    /// Gets the name of whoever wants a seat, or none for a device that only shows the table.
    on_enter: Callback<Option<Name>>,
) -> impl IntoView {
    let hosts: Vec<String> = addresses.iter().map(|address| host_of(address)).collect();
    let enter = Callback::new(move |name| {
        relays::note_named(&addresses);
        on_enter.run(name);
    });
    let name = RwSignal::new(Ok(owner().name));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(name) = name.get_untracked() {
            remember(&name);
            enter.run(Some(name));
        }
    };
    let (lead, action) = match purpose {
        Purpose::Host => (t!("live-host-lead"), t!("live-open")),
        Purpose::GoOn => (t!("live-go-on-lead"), t!("live-open")),
        Purpose::Join => (t!("live-join-lead"), t!("live-sit-down")),
    };
    let is_new = purpose != Purpose::GoOn;
    let field = move || {
        view! {
            <label class="name-field">
                {t!("name-yours")}
                {name_field(owner().name, Callback::new(move |typed| name.set(typed)), Callback::new(|_| ()))}
            </label>
        }
    };
    view! {
        <Page title>
            <form class="card stack live-entrance" on:submit=submit>
                <p>{lead}</p>
                {is_new.then(field)}
                <p class="muted live-privacy">
                    {t!("live-privacy", relays = hosts)} " "
                    {(purpose != Purpose::Join).then(|| view! { <a href=Route::Settings.href()>{t!("live-choose-relays")}</a> })}
                </p>
                <button type="submit" class="button primary"><Icon name="play" /> {action}</button>
                {is_new.then(|| view! { <Button icon="eye" label=t!("live-watch") on_press=move || enter.run(None) /> })}
            </form>
        </Page>
    }
}
