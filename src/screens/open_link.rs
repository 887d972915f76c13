use leptos::prelude::*;

use super::library::DeadEnd;
use super::share::receive;
use crate::platform::words::t;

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
