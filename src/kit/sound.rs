//! The controls for sound.

use leptos::prelude::*;

use super::{Icon, Switch};
use crate::platform::settings::{change_settings, setting};
use crate::platform::sound::{apply_volume, can_vibrate, play};
use crate::platform::words::t;

/// `class` is `icon-button`, or `button` for one that shows its name.
#[component]
pub(crate) fn MuteButton(class: &'static str) -> impl IntoView {
    let is_muted = Memo::new(|_| setting(|settings| settings.muted));
    let label = move || if is_muted.get() { t!("sound-unmute") } else { t!("sound-mute") };
    let toggle = move |_| {
        change_settings(|settings| settings.muted = !settings.muted);
        apply_volume();
        play(&["points"], false);
    };
    let label_class = if class == "button" { "" } else { "visually-hidden" };
    view! {
        <button type="button" class=class title=label on:click=toggle>
            {move || view! { <Icon name=if is_muted.get() { "muted" } else { "sound" } /> }}
            <span class=label_class>{label}</span>
        </button>
    }
}

#[component]
pub(crate) fn SoundSettings() -> impl IntoView {
    let choose = |event| {
        let volume = event_target_value(&event).parse().unwrap_or_default();
        change_settings(|settings| (settings.volume, settings.muted) = (volume, false));
        apply_volume();
        play(&["points"], false);
    };
    let vibration = || {
        view! {
            <Switch
                label=t!("sound-vibration")
                checked=Signal::derive(|| setting(|settings| settings.vibration))
                on_change=|wanted| change_settings(|settings| settings.vibration = wanted)
            />
        }
    };
    view! {
        <div class="volume">
            <label>
                {t!("sound-volume")}
                <input type="range" step="10" prop:value=|| setting(|settings| settings.volume) on:change=choose />
            </label>
            <MuteButton class="icon-button" />
        </div>
        {can_vibrate().then(vibration)}
    }
}
