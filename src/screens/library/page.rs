use cairn_library::{Key, Listed, Summary, Waiting};
use leptos::ev::Event;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::bin::bin;
use super::claim::ClaimSheet;
use super::intake::{Intake, report};
use super::keeping::{KeepingNotice, UnsavedNotice, backup_warning, download_backup};
use super::row::{Actions, RenameSheet, leaving_question, row};
use super::waiting::waiting_games;
use crate::kit::{Button, Page, Sheet};
use crate::platform::storage::lasting::is_apple_app;
use crate::platform::storage::{change_library, with_library};
use crate::platform::words::t;
use crate::screens::share::SecretsWarning;

/// Only the saves on screen are read in full, so a long list opens as quickly as a short one.
const SHOWN_AT_FIRST: usize = 10;

#[component]
pub(crate) fn LibraryPage() -> impl IntoView {
    let intake = Intake::listen();
    let list = Memo::new(|_| with_library(|library| library.list()));
    let is_empty = Memo::new(move |_| list.read().is_empty());
    let actions = Actions::default();
    let waiting = Memo::new(|_| waiting_games());
    let with_friends = move |title, belongs: fn(Waiting) -> bool| {
        let keys = move |_: Option<&_>| {
            waiting
                .read()
                .iter()
                .filter(|(_, what)| belongs(*what))
                .map(|(key, _)| key.clone())
                .collect()
        };
        section(title, Memo::new(keys), actions)
    };
    let others = move |title, belongs: fn(&Listed) -> bool| {
        let keys = move |_: Option<&_>| {
            let (list, waiting) = (list.read(), waiting.read());
            let keys = list.iter().filter(|save| belongs(save)).map(|save| &save.key);
            keys.filter(|key| waiting.iter().all(|(other, _)| other != *key)).cloned().collect()
        };
        section(title, Memo::new(keys), actions)
    };
    let nothing_yet = || if is_apple_app() { t!("library-empty-app") } else { t!("library-empty") };
    let is_refused = Memo::new(|_| with_library(|library| library.refusal().is_some()));
    let intro = move || match is_empty.get() {
        true => view! { <p class="card library-empty">{nothing_yet()}</p> }.into_any(),
        // A graver banner then offers the backup already.
        false if is_refused.get() => ().into_any(),
        false => view! { <KeepingNotice /> }.into_any(),
    };
    let claim_sheet = move |Summary { key, header, .. }| {
        let on_claim = move |seats| change_library(|library| library.claim(&key, seats));
        view! { <ClaimSheet header on_claim on_close=move || actions.claiming.set(None) /> }
    };
    view! {
        <Page title=t!("library-title")>
            {tools(intake, is_empty)}
            {intake.reports()}
            <UnsavedNotice />
            {intro}
            {others(t!("library-unreadable"), |save| save.updated.is_none())}
            {with_friends(t!("library-unsent"), |what| what == Waiting::ToBeSent)}
            {with_friends(t!("library-your-turn"), |what| what == Waiting::ForMe)}
            {with_friends(t!("library-waiting"), |what| matches!(what, Waiting::ForFriend(_)))}
            {others(t!("library-unfinished"), |save| save.updated.is_some() && !save.is_over)}
            {others(t!("library-finished"), |save| save.is_over)}
            {bin(actions.deleted)}
            {move || actions.renaming.get().map(|game| view! { <RenameSheet game actions /> })}
            {move || actions.claiming.get().map(claim_sheet)}
            {move || actions.leaving.get().map(|key| leaving_question(key, actions))}
            <SecretsWarning awaiting=actions.awaiting />
        </Page>
    }
}

fn tools(intake: Intake, is_empty: Memo<bool>) -> AnyView {
    let chooser = NodeRef::<Input>::new();
    let is_pasting = RwSignal::new(false);
    let choose = move || chooser.get().into_iter().for_each(|chooser| chooser.click());
    let on_chosen = move |event: Event| {
        let chooser = event_target::<HtmlInputElement>(&event);
        chooser.files().inspect(|files| intake.take_files(files));
        // Or choosing the same file again would be no change.
        chooser.set_value("");
    };
    let has_nothing =
        Memo::new(move |_| is_empty.get() && with_library(|library| library.journal().is_blank()));
    // The chooser has no `accept`: iPads grey out files whose ending they do not know.
    view! {
        <div class="library-tools">
            <Button icon="upload" label=t!("library-open") on_press=choose />
            <Button icon="link" label=t!("library-paste") on_press=move || is_pasting.set(true) />
            <Button icon="download" label=t!("library-export") disabled=has_nothing on_press=download_backup />
            <input type="file" multiple hidden node_ref=chooser on:change=on_chosen />
        </div>
        {backup_warning()}
        {move || is_pasting.get().then(|| paste_sheet(intake, is_pasting))}
    }
    .into_any()
}

fn paste_sheet(intake: Intake, is_open: RwSignal<bool>) -> AnyView {
    let text = RwSignal::new(String::new());
    let refusal = RwSignal::new(None);
    let open = move || match intake.take_text(&text.read()) {
        Ok(()) => is_open.set(false),
        Err(cause) => refusal.set(Some(cause)),
    };
    view! {
        <Sheet title=t!("library-paste") on_close=move || is_open.set(false)>
            <label class="field">
                {t!("library-paste-label")}
                <textarea
                    rows="6"
                    spellcheck="false"
                    autocapitalize="off"
                    data-autofocus
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </label>
            {move || refusal.get().map(|cause| report(Err(cause)))}
            <div class="actions">
                <Button class="primary" label=t!("library-paste-open") on_press=open />
            </div>
        </Sheet>
    }
    .into_any()
}

fn section(title: String, keys: Memo<Vec<Key>>, actions: Actions) -> AnyView {
    let count = Memo::new(move |_| keys.read().len());
    let has_games = Memo::new(move |_| count.get() > 0);
    let limit = RwSignal::new(SHOWN_AT_FIRST);
    let shown = move || keys.read().iter().take(limit.get()).cloned().collect::<Vec<_>>();
    let has_more = Memo::new(move |_| count.get() > limit.get());
    let more = move || {
        view! { <Button label=t!("library-more") on_press=move || *limit.write() *= 4 /> }
    };
    let content = move || {
        has_games.get().then(|| {
            view! {
                <section class="library-section" aria-label=title.clone()>
                    <h2>{title.clone()} " " <span class="tag">{move || count.get().to_string()}</span></h2>
                    <ul><For each=shown key=Clone::clone children=move |key| row(key, actions) /></ul>
                    {move || has_more.get().then(more)}
                </section>
            }
        })
    };
    content.into_any()
}
