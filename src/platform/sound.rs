//! What `public/app/sound.js` does for the page.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::settings::{Settings, setting};

/// More at once could not be told apart.
const MOST_AT_ONCE: usize = 3;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = playSounds)]
    fn play_sounds(names: &str, volume: f32, vibrates: bool);
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = setVolume)]
    fn set_volume(volume: f32);
}

/// Plays the first few different ones of `names`, after the paint. `is_felt`: they concern the
/// person who holds the device, which may then vibrate.
pub(crate) fn play(names: &[&str], is_felt: bool) {
    let (volume, vibrates) =
        untrack(|| setting(|it| (volume(it), is_felt && it.vibration && !it.muted)));
    let firsts = names.iter().enumerate().filter(|&(place, name)| !names[..place].contains(name));
    let names: Vec<&str> = firsts.map(|(_, &name)| name).take(MOST_AT_ONCE).collect();
    if !names.is_empty() && (volume > 0.0 || vibrates) {
        play_sounds(&names.join(" "), volume, vibrates);
    }
}

/// Brings what is sounding now to the volume of the settings.
pub(crate) fn apply_volume() {
    set_volume(untrack(|| setting(volume)));
}

pub(crate) fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or_default()
}

fn volume(settings: &Settings) -> f32 {
    if settings.muted { 0.0 } else { f32::from(settings.volume.min(100)) / 100.0 }
}
