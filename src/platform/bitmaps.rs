//! What `public/app/faces.js` does for the page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = cairnDevice)]
extern "C" {
    /// Shows the bitmap that an earlier visit made, and tells whether there is one.
    #[wasm_bindgen(js_name = showKeptFace)]
    pub(crate) fn show_kept(name: &str) -> bool;
    /// Shows `svg` on every element whose `data-face` is `name`.
    #[wasm_bindgen(js_name = showFace)]
    pub(crate) fn show(name: &str, svg: &str, becomes_bitmap: bool);
}
