//! Faces that are drawn once, so that a piece is one element with a background image.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url,
};

use super::drawing::Drawing;
use super::sprite::symbols_used_by;
use crate::platform::words::language;

const STYLE: &str = include_str!("../../style/kit/faces.css");
/// A bitmap is crisp up to this many CSS pixels for each unit of its drawing.
const CRISP_SCALE: f64 = 1.3;
/// Bitmaps are made one at a time, with room for taps in between, once the table is up.
const FIRST_BITMAP_AFTER: Duration = Duration::from_millis(400);
const BETWEEN_BITMAPS: Duration = Duration::from_millis(15);

thread_local! {
    static FACES: RefCell<BTreeMap<String, Face>> = const { RefCell::new(BTreeMap::new()) };
    static WITHOUT_BITMAP: RefCell<VecDeque<Face>> = const { RefCell::new(VecDeque::new()) };
}

/// A picture for `style:background-image`, on an element of the class `pictured`.
#[derive(Clone)]
pub(crate) struct Face {
    vector_url: String,
    /// The vector's, until there is a bitmap.
    url: ArcRwSignal<String>,
}

impl Face {
    /// `draw` runs only the first time that `key` is asked for. `class` is one of `faces.css`.
    pub(crate) fn of(
        key: &str,
        [width, height]: [u16; 2],
        class: &str,
        draw: impl FnOnce(&mut Drawing),
    ) -> Self {
        let key = [language(), key, class].join(" ");
        FACES.with_borrow(|faces| faces.get(&key).cloned()).unwrap_or_else(|| {
            let mut drawing = Drawing::default();
            draw(&mut drawing);
            Self::remember(key, &standalone(&drawing.0, width, height, class))
        })
    }

    /// Call it in a reactive closure, which then runs again when the bitmap is ready.
    pub(crate) fn image(&self) -> String {
        format!("url({})", self.url.read())
    }

    /// Slower to paint, but crisp at any size: for a piece that is zoomed or shown large.
    pub(crate) fn vector(&self) -> String {
        format!("url({})", self.vector_url)
    }

    fn remember(key: String, svg: &str) -> Self {
        let options = BlobPropertyBag::new();
        options.set_type("image/svg+xml");
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &options);
        let vector_url =
            blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default();
        let face = Self { url: ArcRwSignal::new(vector_url.clone()), vector_url };
        FACES.with_borrow_mut(|faces| faces.insert(key, face.clone()));
        WITHOUT_BITMAP.with_borrow_mut(|waiting| {
            if waiting.is_empty() {
                set_timeout(make_next_bitmap, FIRST_BITMAP_AFTER);
            }
            waiting.push_back(face.clone());
        });
        face
    }
}

/// An image sees nothing of the page, so it takes its symbols and styles along.
fn standalone(drawing: &str, width: u16, height: u16, class: &str) -> String {
    let scale = CRISP_SCALE * window().device_pixel_ratio().clamp(1.5, 3.0);
    let [wide, high] = [width, height].map(|units| (f64::from(units) * scale) as u32);
    let symbols = symbols_used_by(drawing);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" viewBox="0 0 {width} {height}"><style>{STYLE}</style><defs>{symbols}</defs><g class="face {class}">{drawing}</g></svg>"#
    )
}

fn make_next_bitmap() {
    let Some(face) = WITHOUT_BITMAP.with_borrow(|waiting| waiting.front().cloned()) else { return };
    spawn_local(async move {
        // A browser that keeps pages from reading a canvas is left with the vector.
        if let Ok(url) = bitmap_of(&face.vector_url).await {
            face.url.set(url);
        }
        WITHOUT_BITMAP.with_borrow_mut(|waiting| {
            waiting.pop_front();
            if !waiting.is_empty() {
                set_timeout(make_next_bitmap, BETWEEN_BITMAPS);
            }
        });
    });
}

async fn bitmap_of(vector_url: &str) -> Result<String, JsValue> {
    let vector = decoded(vector_url).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(vector.natural_width());
    canvas.set_height(vector.natural_height());
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(&vector, 0.0, 0.0)?;
    // A browser that resists fingerprinting answers each reading with other noise.
    let corner = || context.get_image_data(0.0, 0.0, 2.0, 2.0).map(|pixels| pixels.data().0);
    if corner()? != corner()? {
        return Err(JsValue::NULL);
    }
    let blob =
        JsFuture::from(Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)))).await?;
    let url = Url::create_object_url_with_blob(blob.unchecked_ref())?;
    // Held for good, so that a piece never waits for its image to load again.
    std::mem::forget(decoded(&url).await?);
    Ok(url)
}

async fn decoded(url: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await?;
    Ok(image)
}
