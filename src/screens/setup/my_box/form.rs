//! One set's page: its name, its parts, and what can be done with it.

use cairn_core::{Game, Name};
use cairn_journal::Fact;
use cairn_moai::Moai;
use cairn_setup::OwnSet;
use leptos::prelude::*;

use super::{Editing, changes, counts, epoch_cards, section, statues, trial};
use crate::kit::{Button, Confirm, IconButton, Page};
use crate::platform::route::Route;
use crate::platform::storage::{note, with_library};
use crate::platform::words::{say, t};
use crate::screens::setup::numbers::{key_of, remember};
use crate::screens::share::{app_address, send_link};

pub(super) fn form(editing: Editing) -> AnyView {
    let is_unstored = move || with_library(|library| library.refusal().is_some());
    view! {
        <Page title=t!("box-title")>
            <section class="card stack">
                {name_field(editing)}
                <p class="muted" hidden=is_unstored>{t!("box-kept")}</p>
            </section>
            {epoch_cards::epoch_cards(editing)}
            {statues::statues(editing)}
            {counts::sections(editing)}
            {section(t!("box-changes"), (move || changes(&editing.0.read().numbers), housekeeping(editing)))}
            {actions(editing)}
        </Page>
    }
    .into_any()
}

fn name_field(editing: Editing) -> AnyView {
    let fault = RwSignal::new(None);
    let rename = move |event| {
        let name = Name::new(&event_target_value(&event));
        fault.set(name.as_ref().err().map(say));
        if let Ok(name) = name {
            editing.change(|set| name.as_str().clone_into(&mut set.name));
        }
    };
    view! {
        <label class="field">
            {t!("box-name")}
            <input type="text" autocomplete="off" value=editing.0.read().name.clone() placeholder=t!("box-unnamed") on:input=rename />
        </label>
        {move || fault.get().map(|fault| view! { <p class="fault" role="alert">{fault}</p> })}
    }
    .into_any()
}

/// They stay in sight, as the form is long.
fn actions(editing: Editing) -> AnyView {
    let is_trying = RwSignal::new(false);
    let is_flawed = editing.memo(|set| OwnSet::check(&set.numbers).is_err());
    let play = move || {
        remember(key_of(&editing.0.read_untracked()));
        Route::New(Moai::NAME.to_owned()).go();
    };
    let share = move || send_link(editing.0.read_untracked().link().at(&app_address()), || ());
    let trial = move || {
        let options = editing.0.read_untracked().options().ok()?;
        Some(trial::sheet(options, Callback::new(move |()| is_trying.set(false))))
    };
    view! {
        <div class="box-bar">
            <Button class="primary" label=t!("box-play") disabled=is_flawed on_press=play />
            <Button label=t!("trial-title") disabled=is_flawed on_press=move || is_trying.set(true) />
            <IconButton icon="share" label=t!("box-share") on_press=share />
        </div>
        {move || is_trying.get().then(|| untrack(trial))}
    }
    .into_any()
}

fn housekeeping(editing: Editing) -> AnyView {
    let is_deleting = RwSignal::new(false);
    let delete = move || {
        let id = editing.0.read_untracked().id;
        Route::Box(String::new()).replace();
        note(Fact::Set(id, None));
    };
    let question = move || {
        view! { <Confirm title=t!("box-delete") text=t!("box-delete-detail") action=t!("box-delete-confirm") on_confirm=delete on_close=move || is_deleting.set(false) /> }
    };
    view! {
        <div class="box-actions">
            <a class="button" href=Route::Box(String::new()).href()>{t!("box-all")}</a>
            <Button icon="trash" class="danger" label=t!("box-delete") on_press=move || is_deleting.set(true) />
        </div>
        {move || is_deleting.get().then(question)}
    }
    .into_any()
}
