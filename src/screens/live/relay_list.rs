//! A table's relays: how each is doing, and adding and dropping them.

use cairn_live::{Action, Delivery, Reach, RelayState, host_of, read_relays};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::invite::link_field;
use super::owner::change_tables;
use super::table::{LiveTable, names};
use crate::kit::{Button, IconButton};
use crate::platform::relays::{is_on_loopback, usual};
use crate::platform::words::{say, t};

fn state_of(relay: &RelayState) -> String {
    let reach = match &relay.reach {
        None => t!("live-relay-unnamed"),
        Some(Reach::Connected) => t!("live-relay-connected"),
        Some(Reach::Connecting) => t!("live-connecting"),
        Some(Reach::Slow) => t!("live-relay-slow"),
        Some(Reach::Refusing(reason)) => t!("live-relay-refusing", reason = reason.as_str()),
        Some(Reach::KeepsNothing) => t!("live-relay-keeps-nothing"),
        Some(Reach::Unreachable) => t!("live-relay-unreachable"),
    };
    if relay.is_listed { reach } else { format!("{reach} {}", t!("live-relay-dropped")) }
}

pub(super) fn relay_list(table: LiveTable) -> AnyView {
    let (relays, listed) =
        (table.memo(|status| status.relays.clone()), table.memo(cairn_live::Status::listed_relays));
    let row = move |relay: RelayState| {
        let (host, state) = (host_of(&relay.address).to_owned(), state_of(&relay));
        let label = t!("live-relay-drop", relay = host.as_str());
        let drop = move || {
            let others = listed.get_untracked().into_iter().filter(|other| *other != relay.address);
            table.act(Action::SetRelays(others.collect()));
        };
        let may_drop = relay.is_listed && listed.read().len() > 1;
        view! {
            <li>
                <p class="live-who"><strong>{host}</strong> " " <small>{state}</small></p>
                {may_drop.then(|| view! { <IconButton icon="close" label on_press=drop /> })}
            </li>
        }
    };
    let has_trouble = table.memo(|status| {
        status
            .relays
            .iter()
            .flat_map(|relay| &relay.reach)
            .any(|reach| !matches!(reach, Reach::Connected | Reach::Connecting))
    });
    let retry = move || change_tables(|tables, _| tables.retry(&table.name.read_value()));
    let stragglers = table.memo(|status| names(status, &status.stragglers));
    let is_known = table.memo(|status| status.is_known);
    let is_down = matches!(table.status.read_untracked().delivery, Delivery::Offline { .. });
    view! {
        <details class="live-details" open=is_down>
            <summary>{t!("live-relays")}</summary>
            <ul class="live-seats" aria-label=t!("live-relays-short")>{move || relays.get().into_iter().map(row).collect_view()}</ul>
            {move || has_trouble.get().then(|| view! { <Button icon="rematch" label=t!("live-relay-retry") on_press=retry /> })}
            {move || Some(stragglers.get()).filter(|names| !names.is_empty()).map(|names| view! { <p>{t!("live-stragglers", names = names)}</p> })}
            {move || is_known.get().then(|| untrack(|| adding(table, listed)))}
            {link_field(table)}
        </details>
    }
    .into_any()
}

fn adding(table: LiveTable, listed: Memo<Vec<String>>) -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let add = move |address: &str| {
        let scheme = if address.contains("://") { "" } else { "wss://" };
        let all = read_relays(
            &format!("{} {scheme}{address}", listed.get_untracked().join(" ")),
            is_on_loopback(),
        );
        fault.set(all.as_ref().err().map(say));
        if let Ok(all) = all {
            typed.set(String::new());
            table.act(Action::SetRelays(all));
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        add(typed.get_untracked().trim());
    };
    let suggestions = move || {
        let unlisted =
            usual().unwrap_or_default().into_iter().filter(|relay| !listed.read().contains(relay));
        let button = |relay: String| view! { <Button icon="plus" label=host_of(&relay).to_owned() on_press=move || add(&relay) /> };
        unlisted.map(button).collect_view()
    };
    view! {
        <form class="live-adding" on:submit=submit>
            <input
                type="text"
                inputmode="url"
                required
                spellcheck="false"
                autocapitalize="off"
                placeholder="wss://relay.example.org"
                aria-label=t!("live-relay-new")
                aria-invalid=move || fault.read().is_some().then_some("true")
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button type="submit" class="button">{t!("live-relay-add")}</button>
        </form>
        {move || fault.get().map(|cause| view! { <p class="field-fault" role="alert">{t!("live-relay-refused", cause = cause)}</p> })}
        <div class="live-buttons">{suggestions}</div>
    }
    .into_any()
}
