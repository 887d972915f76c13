//! Faces that are drawn once, so that a piece is one element with a background image.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use leptos::prelude::*;

use super::drawing::Drawing;
use super::sprite::symbols_used_by;
use crate::platform::bitmaps;
use crate::platform::words::language;

const STYLE: &str = include_str!("../../style/kit/faces.css");
/// A bitmap is crisp up to this many CSS pixels for each unit of its drawing.
const CRISP_SCALE: f64 = 1.3;
/// Leaves nearly all the time to the taps in between.
const BETWEEN_PREPARED: Duration = Duration::from_millis(200);

thread_local! {
    static SHOWN: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
    static HAS_DRAWN: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Bitmap,
    /// Slower to paint, but crisp at any size: for a piece that is zoomed or shown large.
    Vector,
}

/// The value of `data-face` that gives an element of the class `pictured` this picture. `draw` runs
/// only if no face with that `key` has been drawn before. `class` is one of `faces.css`.
pub(crate) fn face(
    key: &str,
    size: [u16; 2],
    class: &str,
    detail: Detail,
    draw: impl FnOnce(&mut Drawing),
) -> String {
    let name = [language(), key, class, if detail == Detail::Vector { "large" } else { "" }];
    let name = name.join(" ");
    if is_undrawn(&name) {
        let mut drawing = Drawing::default();
        draw(&mut drawing);
        HAS_DRAWN.set(true);
        bitmaps::show(&name, &whole_image(&drawing, size, class), detail == Detail::Bitmap);
    }
    name
}

fn is_undrawn(name: &str) -> bool {
    let is_new = SHOWN.with_borrow_mut(|shown| !shown.contains(name) && shown.insert(name.into()));
    is_new && !bitmaps::show_kept(name)
}

/// An image sees nothing of the page, so it takes its symbols and styles along.
fn whole_image(Drawing(drawing): &Drawing, [width, height]: [u16; 2], class: &str) -> String {
    let scale = CRISP_SCALE * window().device_pixel_ratio().clamp(1.5, 3.0);
    let [wide, high] = [width, height].map(|units| (f64::from(units) * scale) as u32);
    let symbols = symbols_used_by(drawing);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" viewBox="0 0 {width} {height}"><style>{STYLE}</style><defs>{symbols}</defs><g class="face {class}">{drawing}</g></svg>"#
    )
}

/// Has the faces drawn that later moves will need, so that no tap waits for one. It draws them one
/// at a time from a lazy list, for as long as the calling component is there. Those that an earlier
/// visit kept need no drawing, and come all at once, as each new style rule costs a frame.
pub(crate) fn prepare_faces(faces: impl Iterator<Item = String> + 'static) {
    prepare_next(StoredValue::new_local(Box::new(faces)));
}

fn prepare_next(faces: StoredValue<Box<dyn Iterator<Item = String>>, LocalStorage>) {
    let prepare = move || {
        HAS_DRAWN.set(false);
        if faces.try_update_value(|faces| faces.any(|_| HAS_DRAWN.get())) == Some(true) {
            prepare_next(faces);
        }
    };
    set_timeout(prepare, BETWEEN_PREPARED);
}
