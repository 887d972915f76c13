//! The clipboard, the system's share sheet and downloads, any of which a browser may lack.

use std::time::Duration;

use crate::platform::js::call;
use js_sys::{Array, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlTextAreaElement, ShareData, Url};

use crate::kit::notify;
use crate::platform::words::t;

pub(crate) fn copy_link(link: String) {
    copy(link, t!("share-link-copied"));
}

fn copy(text: String, confirmation: String) {
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into()).unwrap_or_default();
    let written = call(&clipboard, "writeText", &text.as_str().into());
    spawn_local(async move {
        let is_copied = written.await.is_ok() || copy_by_selection(&text).await.is_some();
        notify(if is_copied { confirmation } else { t!("share-copy-failed") });
    });
}

/// A page served without HTTPS, as on a home network, has no clipboard but this one.
async fn copy_by_selection(text: &str) -> Option<()> {
    let focused = document().active_element();
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_value(text);
    document().body()?.append_child(&field).ok()?;
    field.select();
    let copied = call(&document(), "execCommand", &"copy".into());
    field.remove();
    if let Some(focused) = focused {
        let _ = focused.unchecked_into::<web_sys::HtmlElement>().focus();
    }
    copied.await.ok()?.is_truthy().then_some(())
}

pub(super) fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

pub(super) fn share_link(link: String) {
    let data = ShareData::new();
    data.set_url(&link);
    share(&data, move || copy_link(link));
}

/// By the system's share sheet, or else the clipboard.
pub(crate) fn share_text(text: String) {
    let data = ShareData::new();
    data.set_text(&text);
    share(&data, move || copy(text, t!("share-text-copied")));
}

fn share(data: &ShareData, instead: impl FnOnce() + 'static) {
    if !has_share_sheet() {
        return instead();
    }
    let shared = call(&window().navigator(), "share", data);
    spawn_local(async move {
        let was_cancelled = |error: &JsValue| {
            Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
        };
        if shared.await.is_err_and(|error| !was_cancelled(&error)) {
            instead();
        }
    });
}

pub(crate) fn download(name: &str, text: &str) {
    if start_download(name, text).is_err() {
        notify(t!("share-download-failed"));
    }
}

fn start_download(name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    // Given a text type, Safari adds `.txt` to the name.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // Safari reads the blob only after the person has confirmed.
    set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(120));
    Ok(())
}
