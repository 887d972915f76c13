//! Faces that are drawn once, so that a piece is one element with a background image.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::drawing::Drawing;
use super::sprite::symbols_used_by;
use crate::platform::bitmaps;
use crate::platform::words::language;

const STYLE: &str = include_str!("../../style/kit/faces.css");
/// A bitmap is crisp up to this many CSS pixels for each unit of its drawing.
const CRISP_SCALE: f64 = 1.3;

thread_local!(static FACES: RefCell<BTreeMap<String, Face>> = const { RefCell::new(BTreeMap::new()) });

/// A picture for `style:background-image`, on an element of the class `pictured`.
#[derive(Clone)]
pub(crate) struct Face(Rc<Parts>);

struct Parts {
    drawing: Drawing,
    size: [u16; 2],
    class: String,
    vector_url: OnceCell<String>,
    bitmap_url: ArcRwSignal<Option<String>>,
}

impl Face {
    /// `draw` runs only the first time that `key` is asked for. `class` is one of `faces.css`.
    pub(crate) fn of(
        key: &str,
        size: [u16; 2],
        class: &str,
        draw: impl FnOnce(&mut Drawing),
    ) -> Self {
        let key = [language(), key, class].join(" ");
        FACES.with_borrow(|faces| faces.get(&key).cloned()).unwrap_or_else(|| {
            let mut drawing = Drawing::default();
            draw(&mut drawing);
            Self::remember(key, drawing, size, class.to_owned())
        })
    }

    /// Call it in a reactive closure, which then runs again when the bitmap is ready.
    pub(crate) fn image(&self) -> String {
        let bitmap = self.0.bitmap_url.read();
        ["url(", bitmap.as_deref().unwrap_or_else(|| self.vector_url()), ")"].concat()
    }

    /// Slower to paint, but crisp at any size: for a piece that is zoomed or shown large.
    pub(crate) fn vector(&self) -> String {
        ["url(", self.vector_url(), ")"].concat()
    }

    fn remember(key: String, drawing: Drawing, size: [u16; 2], class: String) -> Self {
        let kept = bitmaps::kept(&key);
        let (is_new, bitmap_url) = (kept.is_none(), ArcRwSignal::new(kept));
        let face =
            Self(Rc::new(Parts { drawing, size, class, vector_url: OnceCell::new(), bitmap_url }));
        FACES.with_borrow_mut(|faces| faces.insert(key.clone(), face.clone()));
        if is_new {
            let face = face.clone();
            spawn_local(async move {
                face.0.bitmap_url.set(bitmaps::draw(&key, face.vector_url()).await)
            });
        }
        face
    }

    /// An image sees nothing of the page, so it takes its symbols and styles along.
    fn vector_url(&self) -> &str {
        let Parts { drawing: Drawing(drawing), size: [width, height], class, vector_url, .. } =
            &*self.0;
        vector_url.get_or_init(|| {
            let scale = CRISP_SCALE * window().device_pixel_ratio().clamp(1.5, 3.0);
            let [wide, high] = [width, height].map(|&units| (f64::from(units) * scale) as u32);
            let symbols = symbols_used_by(drawing);
            bitmaps::url_of_svg(&format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" viewBox="0 0 {width} {height}"><style>{STYLE}</style><defs>{symbols}</defs><g class="face {class}">{drawing}</g></svg>"#
            ))
        })
    }
}
