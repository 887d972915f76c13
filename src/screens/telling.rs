//! How this device's owner is told of their turn at a live table: by a notification while the page
//! is hidden, and through ntfy while it is closed.

use cairn_live::{Contacts, host_of, read_ntfy_server};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::share::{app_address, copy};
use crate::kit::{Button, Icon, Switch};
use crate::platform::relays::alerts::{Permission, ask_permission, permission, post_to_topic};
use crate::platform::relays::is_on_loopback;
use crate::platform::storage::{change_library, with_library};
use crate::platform::words::{say, t};

const USUAL_SERVER: &str = "ntfy.sh";

pub(crate) fn telling() -> AnyView {
    let contacts = Memo::new(|_| with_library(Contacts::read));
    let topic = Memo::new(move |_| contacts.read().topic.clone());
    let servers = Memo::new(move |_| contacts.read().servers.keys().cloned().collect::<Vec<_>>());
    let switch = move |server: String| {
        let (label, own) = (t!("telling-friends", server = host_of(&server)), server.clone());
        let checked = Signal::derive(move || contacts.read().servers.get(&own) == Some(&true));
        view! { <Switch label checked on_change=move |is_allowed| change_library(|library| Contacts::answer(library, &server, is_allowed)) /> }
    };
    view! {
        <h3>{t!("telling-hidden")}</h3>
        {notifications()}
        <h3>{t!("telling-closed")}</h3>
        {move || topic.get().map_or_else(turning_on, subscribing)}
        {move || servers.get().into_iter().map(switch).collect_view()}
    }
    .into_any()
}

fn notifications() -> AnyView {
    let state = RwSignal::new(permission());
    let ask = move || {
        let answer = ask_permission();
        spawn_local(async move { _ = state.try_set(answer.await) });
    };
    let content = move || match state.get() {
        Permission::Unasked => {
            view! { <Button label=t!("telling-allow") on_press=ask /> }.into_any()
        }
        Permission::Granted => view! { <p class="muted">{t!("telling-granted")}</p> }.into_any(),
        Permission::Denied => view! { <p class="muted">{t!("telling-denied")}</p> }.into_any(),
        Permission::Missing => view! { <p class="muted">{t!("telling-missing")}</p> }.into_any(),
    };
    content.into_any()
}

fn turning_on() -> AnyView {
    let (typed, fault) = (RwSignal::new(USUAL_SERVER.to_owned()), RwSignal::new(None::<String>));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let mut random = [0; 12];
        let server =
            getrandom::fill(&mut random).map_err(|_| cairn_core::message!("live-no-randomness"));
        match server.and_then(|()| read_ntfy_server(&typed.read_untracked(), is_on_loopback())) {
            Ok(server) => change_library(|library| Contacts::turn_on(library, &server, random)),
            Err(cause) => fault.set(Some(say(&cause))),
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            <p class="muted">{t!("telling-ntfy")}</p>
            <label class="field">
                {t!("telling-server")}
                <input
                    type="text"
                    inputmode="url"
                    spellcheck="false"
                    autocapitalize="off"
                    value=USUAL_SERVER
                    aria-invalid=move || fault.read().is_some().then_some("true")
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
            {move || fault.get().map(|cause| view! { <p class="field-fault" role="alert">{t!("telling-refused", cause = cause)}</p> })}
            <button type="submit" class="button">{t!("telling-turn-on")}</button>
        </form>
    }
    .into_any()
}

fn subscribing(address: String) -> AnyView {
    let (server, topic) = address
        .rsplit_once('/')
        .map(|(server, topic)| (server.to_owned(), topic.to_owned()))
        .unwrap_or_default();
    let (host, outcome) = (StoredValue::new(host_of(&server).to_owned()), RwSignal::new(None));
    let (copied, tested) = (topic.clone(), address.clone());
    let test = move || {
        let posted = post_to_topic(&tested, &t!("telling-test-text"), &app_address());
        outcome.set(Some(t!("live-sending")));
        spawn_local(async move {
            let is_taken = posted.await;
            let server = host.try_get_value().unwrap_or_default();
            outcome.try_set(Some(if is_taken {
                t!("telling-test-sent")
            } else {
                t!("telling-test-failed", server = server)
            }));
        });
    };
    view! {
        <ol class="moving-steps">
            <li>
                {t!("telling-step-install")}
                <div class="share-actions"><a class="button" href=address target="_blank" rel="noreferrer"><Icon name="link" /> {t!("telling-open")}</a></div>
            </li>
            <li>
                {t!("telling-step-subscribe", server = server)}
                <input type="text" class="share-link" readonly aria-label=t!("telling-topic") value=topic />
                <div class="share-actions">
                    <Button icon="copy" label=t!("telling-copy") on_press=move || copy(copied.clone(), t!("telling-copied"), || ()) />
                </div>
            </li>
            <li>
                {t!("telling-step-test")}
                <div class="share-actions"><Button icon="check" label=t!("telling-test") on_press=test /></div>
                <p role="status">{outcome}</p>
            </li>
        </ol>
        <Button class="quiet" label=t!("telling-turn-off") on_press=|| change_library(Contacts::turn_off) />
    }
    .into_any()
}
