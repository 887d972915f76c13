//! What the scripts under `public/app/` do for the page: splash, faults, wake lock and updates.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = cairnBoot)]
    fn begin();
    #[wasm_bindgen(js_namespace = cairnBoot)]
    fn fault(details: &str);
    #[wasm_bindgen(js_namespace = cairnBoot, js_name = showSplash)]
    pub(crate) fn show_splash(shown: bool);
    /// Ends the page, saying that a part of it did not arrive.
    #[wasm_bindgen(js_namespace = cairnBoot, js_name = showIncomplete)]
    pub(crate) fn show_incomplete(details: &str);
    #[wasm_bindgen(js_namespace = cairnBoot, js_name = keepRecord)]
    fn keep_record(text: Option<&str>);

    #[wasm_bindgen(js_namespace = cairnDevice, js_name = loadLater)]
    fn load_later() -> js_sys::Promise;
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = keepAwake)]
    fn keep_awake(awake: bool);
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = onUpdate)]
    fn on_update(listener: JsValue);
    /// Reloads into the new version.
    #[wasm_bindgen(js_namespace = location, js_name = reload)]
    pub(crate) fn apply_update();
}

thread_local! {
    /// A count, since the next table can be built before the last one is cleaned up.
    static TABLES: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

/// From here on, a panic shows the fault screen.
pub(crate) fn catch_faults() {
    begin();
    std::panic::set_hook(Box::new(|panic| {
        let details = panic.to_string();
        web_sys::console::error_1(&details.as_str().into());
        fault(&details);
    }));
}

/// Asks at once for the styles, sprites and words that the start page can do without.
pub(crate) fn later_files() -> impl Future<Output = Result<(), String>> {
    let loading = JsFuture::from(load_later());
    let words = |error: JsValue| error.unchecked_into::<js_sys::Error>().message().into();
    async move { loading.await.map(drop).map_err(words) }
}

/// The address of a file of this very release, whatever has been published since.
pub(crate) fn own_file(path: &str) -> String {
    let folder = document().document_element().and_then(|root| root.get_attribute("data-app"));
    folder.unwrap_or_default() + path
}

/// While the calling component lives, the screen stays awake, no update is offered, and the fault
/// screen offers `record`. It is handed over at every change, as a failed page can run no more.
pub(crate) fn game_on_screen(record: impl Fn() -> String + 'static) {
    let tables = TABLES.with(Clone::clone);
    *tables.write() += 1;
    keep_awake(true);
    // Unlike a plain effect, this runs before the table is first drawn, which may be what fails.
    let keeper = RenderEffect::new(move |_| keep_record(Some(&record())));
    StoredValue::new_local(keeper);
    on_cleanup(move || {
        *tables.write() -= 1;
        if tables.get_untracked() == 0 {
            keep_awake(false);
            keep_record(None);
        }
    });
}

/// Whether to offer [`apply_update`]: a new version is ready, and no game is on screen.
pub(crate) fn update_on_offer() -> Signal<bool> {
    let ready = RwSignal::new(false);
    on_update(Closure::<dyn Fn()>::new(move || ready.set(true)).into_js_value());
    let tables = TABLES.with(Clone::clone);
    Signal::derive(move || ready.get() && tables.get() == 0)
}
