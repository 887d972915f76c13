use cairn_core::Name;
use leptos::prelude::*;

use super::telling::telling;
use crate::kit::{Choice, Page, SoundSettings, Switch};
use crate::platform::relays::{is_on_loopback, shipped};
use crate::platform::settings::{Pace, Theme, change_settings, setting};
use crate::platform::storage::journal;
use crate::platform::words::{say, t};
use crate::screens::library::KeepingSettings;
use crate::screens::naming::{name_field, rename_owner};

#[component]
pub(crate) fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=t!("settings-title")>
            <div class="card stack">
                <NameSetting />
                <LanguageChoice />
                <TableSettings />
            </div>
            <KeepingSettings />
            <section class="card stack"><h2>{t!("telling-title")}</h2> {telling()}</section>
            <RelaySettings />
            <p class="muted">{t!("settings-version", version = env!("CARGO_PKG_VERSION"))}</p>
        </Page>
    }
}

#[component]
fn NameSetting() -> impl IntoView {
    let name = Memo::new(|_| Name::new(journal().name()).unwrap_or_default());
    let on_done = Callback::new(|name| rename_owner(&name));
    view! {
        <label class="name-field">
            {t!("name-yours")}
            {move || name_field(name.get(), Callback::new(|_| ()), on_done)}
        </label>
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let tags: Vec<Option<&str>> =
        std::iter::once(None).chain(cairn_text::languages().map(Some)).collect();
    let name = |tag: &Option<&str>| match tag {
        Some(tag) => cairn_text::language_name(tag).to_owned(),
        None => t!("settings-automatic"),
    };
    let options = tags.iter().map(name).collect();
    let current = untrack(|| setting(|settings| settings.language.clone()));
    let chosen = tags.iter().position(|tag| *tag == current.as_deref()).unwrap_or_default();
    let choose = move |place: usize| {
        change_settings(|settings| settings.language = tags[place].map(str::to_owned));
    };
    view! { <Choice label=t!("settings-language") options chosen on_choose=choose /> }
}

/// A list that cannot be used says why, and the last one that could stays in force.
#[component]
fn RelaySettings() -> impl IntoView {
    let fault = RwSignal::new(None::<String>);
    let keep = move |event| {
        let relays = cairn_live::read_relays(&event_target_value(&event), is_on_loopback());
        fault.set(relays.as_ref().err().map(say));
        if let Ok(relays) = relays {
            change_settings(|settings| settings.relays = relays.join("\n"));
        }
    };
    view! {
        <section class="card stack">
            <h2>{t!("settings-relays")}</h2>
            <label class="field">
                {t!("settings-relays-label")}
                <textarea
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=shipped().join("\n")
                    aria-invalid=move || fault.read().is_some().then_some("true")
                    prop:value=untrack(|| setting(|settings| settings.relays.clone()))
                    on:change=keep
                />
            </label>
            {move || fault.get().map(|cause| view! { <p class="field-fault" role="alert">{t!("settings-relays-refused", cause = cause)}</p> })}
            <p class="muted">{t!("settings-relays-detail")}</p>
        </section>
    }
}

/// The settings that matter during a game.
#[component]
pub(crate) fn TableSettings() -> impl IntoView {
    const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
    const PACES: [Pace; 4] = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];
    view! {
        <Choice
            label=t!("settings-theme")
            options=vec![t!("settings-automatic"), t!("settings-light"), t!("settings-dark")]
            chosen=Signal::derive(|| setting(|settings| settings.theme as usize))
            on_choose=|place: usize| change_settings(|settings| settings.theme = THEMES[place])
        />
        <Choice
            label=t!("settings-pace")
            options=vec![
                t!("settings-slow"),
                t!("settings-normal"),
                t!("settings-fast"),
                t!("settings-instant"),
            ]
            chosen=Signal::derive(|| setting(|settings| settings.pace as usize))
            on_choose=|place: usize| change_settings(|settings| settings.pace = PACES[place])
        />
        <SoundSettings />
        <Switch
            label=t!("settings-free-gains")
            detail=format!("{} {}", t!("settings-free-gains-detail"), t!("moai-idle-questions"))
            checked=Signal::derive(|| setting(|settings| settings.free_gains))
            on_change=|wanted| change_settings(|settings| settings.free_gains = wanted)
        />
        <Switch
            label=t!("banter-setting")
            detail=t!("banter-setting-detail")
            checked=Signal::derive(|| setting(|settings| settings.rivals_speak))
            on_change=|wanted| change_settings(|settings| settings.rivals_speak = wanted)
        />
    }
}
