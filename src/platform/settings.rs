//! What a person has chosen for this device.

use cairn_library::StoreError;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::lifecycle::on_other_tab;
use super::storage::peek_library;

const KEY: &str = "cairn.settings.1";

/// Stored as JSON. A missing field takes its default, so later releases can add some.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    /// `None` follows the browser.
    pub(crate) language: Option<String>,
    pub(crate) theme: Theme,
    pub(crate) pace: Pace,
    pub(crate) free_gains: bool,
    pub(crate) rivals_speak: bool,
    /// From 0 to 100.
    pub(crate) volume: u8,
    /// Stops the vibration too.
    pub(crate) muted: bool,
    pub(crate) vibration: bool,
    /// These two are no longer written. They stand until the journal has a name, and a rated game.
    pub(crate) name: String,
    pub(crate) level: String,
    /// For live tables, separated by white space. Empty stands for the shipped list.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) relays: String,
    /// Moai's numbers as they were last chosen: a named set, or the id of one in the journal.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) moai_numbers: String,
    /// The key of the game that was on screen last, if it was left there.
    pub(crate) open_game: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            pace: Pace::Normal,
            free_gains: true,
            rivals_speak: true,
            volume: 70,
            muted: false,
            vibration: true,
            name: String::new(),
            level: cairn_core::Bot::Easy.to_string(),
            relays: String::new(),
            moai_numbers: String::new(),
            open_game: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// The unit of every pause and animation.
    pub(crate) fn beat_ms(self) -> f32 {
        match self {
            Self::Slow => 1000.0,
            Self::Normal => 550.0,
            Self::Fast => 200.0,
            Self::Instant => 0.0,
        }
    }
}

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = {
        on_other_tab(follow_other_tab);
        ArcRwSignal::new(stored().unwrap_or_default())
    };
    /// Set once storage has refused a choice, and so holds a stale copy.
    static REFUSAL: ArcRwSignal<Option<StoreError>> = ArcRwSignal::default();
}

/// Reads a setting, and tracks the settings.
pub(crate) fn setting<T>(read: impl FnOnce(&Settings) -> T) -> T {
    read(&SETTINGS.with(|settings| settings.read()))
}

pub(crate) fn change_settings(change: impl FnOnce(&mut Settings)) {
    let (before, was_refused) = (latest(), untrack(settings_refusal));
    let mut settings = before.clone();
    change(&mut settings);
    if settings != before || was_refused.is_some() {
        let json = serde_json::to_string(&settings).unwrap_or_default();
        let refusal = peek_library(|library| library.offer(KEY, &json)).err();
        // Which game is on screen is nobody's choice, and no loss.
        let is_choice = settings != Settings { open_game: settings.open_game.clone(), ..before };
        let refusal = refusal.filter(|_| is_choice || was_refused.is_some());
        if refusal != was_refused {
            REFUSAL.with(|signal| signal.set(refusal));
        }
    }
    adopt(settings);
}

/// Why the settings last only as long as the page, if they do.
pub(crate) fn settings_refusal() -> Option<StoreError> {
    REFUSAL.with(Get::get)
}

fn follow_other_tab() {
    adopt(latest());
}

/// Another tab may have stored other choices since.
fn latest() -> Settings {
    stored()
        .filter(|_| untrack(settings_refusal).is_none())
        .unwrap_or_else(|| untrack(|| setting(Settings::clone)))
}

fn adopt(settings: Settings) {
    if untrack(|| setting(|before| *before != settings)) {
        SETTINGS.with(|signal| signal.set(settings));
    }
}

/// Keeps the theme and the `--beat` of the style sheets in step with the settings.
pub(crate) fn apply_to_page() {
    let prefers_dark = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    if let Some(query) = &prefers_dark {
        let notify =
            wasm_bindgen::closure::Closure::<dyn Fn()>::new(move || system_changed.notify());
        query.set_onchange(Some(&notify.into_js_value().into()));
    }
    Effect::new(move || {
        system_changed.track();
        let is_dark = match setting(|settings| settings.theme) {
            Theme::System => prefers_dark.as_ref().is_some_and(web_sys::MediaQueryList::matches),
            theme => theme == Theme::Dark,
        };
        let beat = format!("{}ms", setting(|settings| settings.pace.beat_ms()) as u32);
        if let (Some(root), Some(body)) = (document().document_element(), document().body()) {
            let _ = root.set_attribute("data-theme", if is_dark { "dark" } else { "light" });
            let _ = web_sys::HtmlElement::style(&body).set_property("--beat", &beat);
        }
    });
}

fn stored() -> Option<Settings> {
    serde_json::from_str(&peek_library(|library| library.kept(KEY))?).ok()
}
