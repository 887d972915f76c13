//! Says when the browser does not keep the games, or may not keep them for long.

use std::cell::OnceCell;
use std::time::Duration;

use cairn_library::StoreError;
use gloo_storage::{LocalStorage, Storage};
use js_sys::Reflect;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use crate::kit::{Banner, Button};
use crate::platform::js::call;
use crate::platform::storage::{has_storage, with_library};
use crate::platform::words::t;
use crate::screens::library::download_backup;

const TOLD_KEY: &str = "cairn.told-of-clearing.1";
/// A notice that leaves the screen sooner, as when a file opens its table, has told nobody.
const READING_TIME: Duration = Duration::from_secs(6);

thread_local!(static MAY_BE_CLEARED: OnceCell<ArcRwSignal<bool>> = const { OnceCell::new() });

/// Asks for persistent storage, once a visit. Becomes true if the browser does not grant it.
pub(crate) fn ask_to_persist() -> ArcRwSignal<bool> {
    let ask = || {
        let may_be_cleared = ArcRwSignal::new(false);
        let answer = may_be_cleared.clone();
        spawn_local(async move {
            let granted = call(&of_navigator("storage"), "persist", &JsValue::UNDEFINED).await;
            answer.set(!granted.is_ok_and(|granted| granted.is_truthy()));
        });
        may_be_cleared
    };
    MAY_BE_CLEARED.with(|asked| asked.get_or_init(ask).clone())
}

/// Safari clears the storage of a site that is not installed after a week without a visit.
pub(crate) fn clears_after_a_week() -> bool {
    let is_apple = of_navigator("vendor").as_string().is_some_and(|name| name.starts_with("Apple"));
    is_apple && !of_navigator("standalone").is_truthy()
}

fn of_navigator(property: &str) -> JsValue {
    Reflect::get(&window().navigator(), &property.into()).unwrap_or_default()
}

/// Shown once on a device, if its browser may clear the games.
#[component]
pub(crate) fn KeepingNotice() -> impl IntoView {
    let may_be_cleared = ask_to_persist();
    let is_shown = RwSignal::new(false);
    let mark_told = || drop(LocalStorage::set(TOLD_KEY, true));
    let dismiss = move || {
        mark_told();
        is_shown.set(false);
    };
    Effect::new(move || {
        let is_due = may_be_cleared.get() || clears_after_a_week();
        if is_due && has_storage() && LocalStorage::get::<bool>(TOLD_KEY).is_err() {
            is_shown.set(true);
            if let Ok(timer) = set_timeout_with_handle(mark_told, READING_TIME) {
                on_cleanup(move || timer.clear());
            }
        }
    });
    let text =
        || if clears_after_a_week() { t!("storage-safari") } else { t!("storage-may-be-cleared") };
    move || {
        is_shown.get().then(|| {
            view! {
                <Banner text=text()>
                    <Button icon="download" label=t!("library-export") on_press=download_backup />
                    <Button label=t!("storage-understood") on_press=dismiss />
                </Banner>
            }
        })
    }
}

/// Shown while any game is only in memory.
#[component]
pub(crate) fn UnsavedNotice() -> impl IntoView {
    let unsaved = Memo::new(|_| {
        let unsaved = with_library(|library| library.unsaved());
        unsaved.first().map(|&(_, cause)| (unsaved.len(), cause))
    });
    move || {
        unsaved.get().map(|(count, cause)| {
            let text = match cause {
                StoreError::Blocked => t!("storage-games-blocked", count = count),
                StoreError::Full => t!("storage-games-full", count = count),
            };
            view! {
                <Banner text>
                    <Button icon="download" label=t!("library-export") on_press=download_backup />
                </Banner>
            }
        })
    }
}
