//! Games leaving and reaching this device, as links and files.

mod file;
mod outlets;
mod receive;
mod sheet;

use cairn_core::{Game, Record};
use leptos::prelude::window;

pub(crate) use file::{RecordFile, SecretsWarning};
pub(crate) use outlets::{copy, copy_link, download, send_link, share_text};
pub(crate) use receive::receive;
pub(crate) use sheet::ShareSheet;

/// Without the page's own query, which may say who is sharing.
pub(crate) fn app_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub(crate) fn link_of<G: Game>(record: &Record<G>) -> String {
    record.link(&app_address())
}
