//! What comes before any connection: a name, and what the relays will see.

use cairn_core::Name;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::invite::host_of;
use crate::kit::{Button, Icon, Page};
use crate::platform::relays;
use crate::platform::route::Route;
use crate::platform::settings::change_settings;
use crate::platform::words::{say, t};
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
            <label class="live-name">
                {t!("live-your-name")}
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

pub(super) fn remember(name: &Name) {
    change_settings(|settings| settings.name = name.as_str().to_owned());
}

/// A name that cannot be kept says why. `on_done` gets a sound one when the field is left.
pub(super) fn name_field(
    name: Name,
    on_input: Callback<Result<Name, ()>>,
    on_done: Callback<Name>,
) -> AnyView {
    let fault = RwSignal::new(None::<String>);
    let input = move |event| {
        let name = Name::new(&event_target_value(&event));
        fault.set(name.as_ref().err().map(say));
        on_input.run(name.map_err(drop));
    };
    view! {
        <input
            type="text"
            value=name.as_str().to_owned()
            autocomplete="given-name"
            enterkeyhint="go"
            aria-label=t!("live-your-name")
            placeholder=t!("live-your-name")
            aria-invalid=move || fault.read().is_some().then_some("true")
            on:input=input
            on:change=move |event| _ = Name::new(&event_target_value(&event)).map(|name| on_done.run(name))
        />
        {move || fault.get().map(|fault| view! { <span class="live-fault" role="alert">{fault}</span> })}
    }
    .into_any()
}
