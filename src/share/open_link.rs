use cairn_core::Message;
use cairn_games::AnyRecord;
use cairn_library::Arrival;
use leptos::prelude::*;

use crate::library::DeadEnd;
use crate::route::Route;
use crate::storage::{change_library, open_with_news};
use crate::text::t;

/// Stores the game in a record or link, and gives the address of its table.
pub(crate) fn receive(bytes: &[u8]) -> Result<Route, Message> {
    let (record, form) = AnyRecord::read_with_form(bytes)?;
    let (key, arrival) = change_library(|library| library.receive(record, form));
    let news = match arrival {
        Arrival::Older => Some(t!("share-arrived-older")),
        Arrival::Diverged => Some(t!("share-arrived-diverged")),
        Arrival::New | Arrival::Same | Arrival::Extends => None,
    };
    Ok(open_with_news(&key, news))
}

#[component]
pub(crate) fn OpenLink(fragment: String) -> impl IntoView {
    // The address bar turns the spaces and line breaks of a wrapped link into `%20` and the like.
    let unescaped = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
    match receive(format!("#{unescaped}").as_bytes()) {
        Ok(table) => {
            table.replace();
            ().into_any()
        }
        Err(cause) => {
            let text = t!("share-link-refused", cause = cause);
            view! { <DeadEnd title=t!("share-link-refused-title") text /> }.into_any()
        }
    }
}
