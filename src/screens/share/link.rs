use cairn_core::{Game, Record};
use leptos::prelude::window;

/// Without the page's own query, which may say who is sharing.
pub(crate) fn app_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub(crate) fn link_of<G: Game>(record: &Record<G>) -> String {
    record.link(&app_address())
}
