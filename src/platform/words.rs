//! The page's words. A change of language redraws the whole page, so they are plain strings.

use std::cell::RefCell;

use cairn_core::Message;
use cairn_text::Catalogue;
use leptos::prelude::{document, window};

thread_local!(static CATALOGUE: RefCell<Option<Catalogue>> = const { RefCell::new(None) });

/// `t!("library-count", count = 3)`: a message in the page's language.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::platform::words::say(&cairn_core::message!($($message)*))
    };
}
pub(crate) use t;

pub(crate) fn say(message: &Message) -> String {
    CATALOGUE.with_borrow(|catalogue| match catalogue {
        Some(catalogue) => catalogue.say(message),
        None => cairn_text::english(message),
    })
}

/// The tag of the page's language, such as `fr`.
pub(crate) fn language() -> &'static str {
    CATALOGUE.with_borrow(|catalogue| catalogue.as_ref().map_or("en", Catalogue::language))
}

/// Speaks `chosen` from now on, or else the browser's language, and returns its tag.
pub(crate) fn use_language(chosen: Option<&str>) -> &'static str {
    let browser = window().navigator().languages();
    let browser: Vec<String> = browser.iter().filter_map(|tag| tag.as_string()).collect();
    let wishes = chosen.into_iter().chain(browser.iter().map(String::as_str));
    CATALOGUE.set(Some(Catalogue::new(wishes)));
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language());
    }
    language()
}
