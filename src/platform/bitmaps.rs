//! What `public/app/faces.js` does for the page.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Url};

#[wasm_bindgen]
extern "C" {
    /// The address of the bitmap that an earlier visit made.
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = keptFace)]
    pub(crate) fn kept(key: &str) -> Option<String>;
    #[wasm_bindgen(js_namespace = cairnDevice, js_name = drawFace)]
    fn draw_face(key: &str, vector_url: &str) -> Promise;
}

/// The address of a bitmap of the image at `vector_url`, once the page has had time for it.
pub(crate) async fn draw(key: &str, vector_url: &str) -> Option<String> {
    JsFuture::from(draw_face(key, vector_url)).await.ok()?.as_string()
}

pub(crate) fn url_of_svg(svg: &str) -> String {
    let options = BlobPropertyBag::new();
    options.set_type("image/svg+xml");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &options);
    blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default()
}
