//! The page's words. A change of language redraws the whole page, so they are plain strings.
//! Only the language in use is fetched, by `public/app/words.js`.

use std::cell::RefCell;

use cairn_core::Message;
use cairn_text::{Catalogue, best_language};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = cairnDevice)]
extern "C" {
    /// The language that was fetched before the page started.
    #[wasm_bindgen(js_name = firstLanguage)]
    fn first_language() -> String;
    #[wasm_bindgen(js_name = loadWords, catch)]
    async fn load_words(language: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = loadedWords)]
    fn loaded_words(language: &str) -> Option<String>;
}

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(
        loaded(best_language([first_language().as_str()])).expect("start.js waits for the words"),
    );
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
    static FAILED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// `t!("library-count", count = 3)`: a message in the page's language.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::platform::words::say(&cairn_core::message!($($message)*))
    };
}
pub(crate) use t;

/// Names in it are isolated. One that is joined to other text by hand needs
/// [`cairn_text::isolated`].
pub(crate) fn say(message: &Message) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.say(message))
}

/// The tag of the page's language, such as `fr`.
pub(crate) fn language() -> &'static str {
    CATALOGUE.with_borrow(Catalogue::language)
}

/// Speaks `chosen` from now on, or else the browser's language, and returns the tag of the language
/// spoken. Until that one has been fetched it is the last one, and the calling memo then runs again.
pub(crate) fn use_language(chosen: Option<&str>) -> &'static str {
    let browser = window().navigator().languages();
    let browser: Vec<String> = browser.iter().filter_map(|tag| tag.as_string()).collect();
    let wanted = best_language(chosen.into_iter().chain(browser.iter().map(String::as_str)));
    ARRIVALS.with(Track::track);
    FAILED.with(|failed| failed.set(false));
    if wanted != language() {
        match loaded(wanted) {
            Some(catalogue) => CATALOGUE.set(catalogue),
            None => fetch(wanted),
        }
    }
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language());
    }
    language()
}

/// Takes in the words that the start page could do without.
pub(crate) fn learn_later_words() {
    if let Some(catalogue) = loaded(language()) {
        CATALOGUE.set(catalogue);
    }
}

/// What to say while the chosen language cannot be fetched.
pub(crate) fn language_trouble() -> Option<String> {
    FAILED.with(Get::get).then(|| t!("offline-language"))
}

fn loaded(language: &'static str) -> Option<Catalogue> {
    Some(Catalogue::from_source(language, loaded_words(language)?).isolating())
}

fn fetch(language: &'static str) {
    leptos::task::spawn_local(async move {
        match load_words(language).await {
            Ok(()) => ARRIVALS.with(Notify::notify),
            Err(_) => FAILED.with(|failed| failed.set(true)),
        }
    });
}

/// A number that stands alone, with a true minus sign.
pub(crate) fn numeral(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}
