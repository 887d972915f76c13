//! The clipboard, the system's share sheet and downloads, any of which a browser may lack.

use std::time::Duration;

use js_sys::{Array, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlTextAreaElement, ShareData, Url,
};

use crate::kit::notify;
use crate::platform::js::call;
use crate::platform::storage::lasting::is_apple_app;
use crate::platform::words::t;

pub(crate) fn copy_link(link: String) {
    copy(link, t!("share-link-copied"), || ());
}

pub(crate) fn copy(text: String, confirmation: String, on_copied: impl FnOnce() + 'static) {
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into()).unwrap_or_default();
    let written = call(&clipboard, "writeText", &text.as_str().into());
    spawn_local(async move {
        let is_copied = written.await.is_ok() || copy_by_selection(&text).await.is_some();
        notify(if is_copied { confirmation } else { t!("share-copy-failed") });
        if is_copied {
            on_copied();
        }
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

/// By the system's share sheet, or else the clipboard. `on_sent` runs unless that was cancelled or
/// failed, perhaps after the caller's screen has gone.
pub(crate) fn send_link(link: String, on_sent: impl FnOnce() + 'static) {
    let data = ShareData::new();
    data.set_url(&link);
    share(&data, move |is_shared| match is_shared {
        true => on_sent(),
        false => copy(link, t!("share-link-to-paste"), on_sent),
    });
}

/// By the system's share sheet, or else the clipboard.
pub(crate) fn share_text(text: String) {
    let data = ShareData::new();
    data.set_text(&text);
    share(&data, move |is_shared| {
        if !is_shared {
            copy(text, t!("share-text-copied"), || ());
        }
    });
}

/// `then` learns whether the sheet worked, and does not run if the person closed it.
fn share(data: &ShareData, then: impl FnOnce(bool) + 'static) {
    if !has_share_sheet() {
        return then(false);
    }
    let shared = call(&window().navigator(), "share", data);
    spawn_local(async move {
        let name_of = |error: JsValue| Reflect::get(&error, &"name".into()).ok()?.as_string();
        match shared.await.map_err(name_of) {
            // The second is a tap while the sheet is still open.
            Err(Some(name)) if name == "AbortError" || name == "InvalidStateError" => {}
            outcome => then(outcome.is_ok()),
        }
    });
}

pub(crate) fn download(name: &str, text: &str) {
    let started = if is_apple_app() { share_file(name, text) } else { start_download(name, text) };
    if started.is_err() {
        notify(t!("share-download-failed"));
    }
}

/// In an app on the Home Screen, a download may save nothing or leave no way back (WebKit bugs
/// 236943 and 290847).
fn share_file(name: &str, text: &str) -> Result<(), JsValue> {
    let data = ShareData::new();
    data.set_files(&Array::of1(
        &File::new_with_str_sequence(&Array::of1(&text.into()), name)?.into(),
    ));
    let text = text.to_owned();
    share(&data, move |is_shared| {
        if !is_shared {
            copy(text, t!("share-file-copied"), || ());
        }
    });
    Ok(())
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
