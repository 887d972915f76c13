//! What `public/app/picture.js` does for the page.

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::js::call;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = drawPicture)]
    fn draw_picture(result: &str, file_name: &str) -> Promise;
}

/// A PNG of `result`, which is JSON.
pub(crate) async fn draw(result: &str, file_name: &str) -> Option<File> {
    JsFuture::from(draw_picture(result, file_name)).await.ok()?.dyn_into().ok()
}

pub(crate) async fn can_share(file: &File) -> bool {
    call(&window().navigator(), "canShare", &data(file)).await.is_ok_and(|can| can.is_truthy())
}

/// Opens the system's share sheet, which tells of its own failures.
pub(crate) fn share(file: &File) {
    let shared = call(&window().navigator(), "share", &data(file));
    leptos::task::spawn_local(async { drop(shared.await) });
}

fn data(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    data
}
