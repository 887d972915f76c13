//! Composes the faces of tiles and cards from sprites, plates and numbers.

use std::fmt::Write;

use leptos::prelude::*;

use super::sprite::{symbol_address, unpack_sprites_for};

/// As a share of its height.
const NUMERAL_WIDTH: f32 = 0.56;

/// The SVG of what is drawn so far, from the back to the front.
#[derive(Default)]
pub(crate) struct Drawing(pub(super) String);

/// One thing in a row of symbols.
pub(crate) enum Glyph {
    /// A symbol of a sprite, such as `pieces.svg#coin`.
    Art(String),
    /// Of the characters in `numerals.svg`, since a cached face cannot reach the page's fonts.
    Text(String),
}

impl Glyph {
    pub(crate) fn piece(id: &str) -> Self {
        Self::Art(format!("pieces.svg#{id}"))
    }

    pub(crate) fn number(number: u8) -> Self {
        Self::Text(number.to_string())
    }

    fn width(&self, size: f32) -> f32 {
        match self {
            Self::Art(_) => size,
            Self::Text(text) => text.chars().count() as f32 * size * NUMERAL_WIDTH,
        }
    }
}

/// A box: left, top, width, height.
pub(crate) type Area = [f32; 4];

impl Drawing {
    pub(crate) fn art(&mut self, id: &str, [x, y, width, height]: Area) {
        let _ = write!(self.0, r#"<use href="{}""#, symbol_address(id));
        self.end_element(&[("x", x), ("y", y), ("width", width), ("height", height)], "/>");
    }

    /// A rounded rectangle, coloured by its class in `faces.css`.
    pub(crate) fn plate(&mut self, class: &'static str, [x, y, width, height]: Area, rx: f32) {
        let _ = write!(self.0, r#"<rect class="{class}""#);
        self.end_element(
            &[("x", x), ("y", y), ("width", width), ("height", height), ("rx", rx)],
            "/>",
        );
    }

    /// Centred on a point. Only for [a picture](Self::into_picture).
    pub(crate) fn text(&mut self, text: String, [x, middle]: [f32; 2], size: f32) {
        self.0 += r#"<text class="face-text""#;
        self.end_element(&[("x", x), ("y", middle + size * 0.35), ("font-size", size)], ">");
        let _ = write!(self.0, "{}</text>", text.replace('&', "&amp;").replace('<', "&lt;"));
    }

    fn end_element(&mut self, numbers: &[(&str, f32)], end: &str) {
        for (name, number) in numbers {
            let _ = write!(self.0, r#" {name}="{number}""#);
        }
        self.0 += end;
    }

    /// Side by side, centred on a point.
    pub(crate) fn row(&mut self, glyphs: Vec<Glyph>, [centre, middle]: [f32; 2], size: f32) {
        let mut left = centre - row_width(&glyphs, size) / 2.0;
        for glyph in glyphs {
            let width = glyph.width(size);
            match glyph {
                Glyph::Art(id) => self.art(&id, [left, middle - size / 2.0, size, size]),
                Glyph::Text(text) => {
                    for (place, letter) in text.chars().enumerate() {
                        let (id, step) = (u32::from(letter), size * NUMERAL_WIDTH);
                        let area = [left + place as f32 * step, middle - size / 2.0, step, size];
                        self.art(&format!("numerals.svg#{id}"), area);
                    }
                }
            }
            left += width;
        }
    }

    /// An illustration that fills its box. Pieces on a table are cached faces instead.
    pub(crate) fn into_picture(self, class: String, width: u8, height: u8) -> AnyView {
        unpack_sprites_for(&self.0);
        let (class, view_box) = (format!("face {class}"), format!("0 0 {width} {height}"));
        view! { <svg class=class viewBox=view_box aria-hidden="true" inner_html=self.0 /> }
            .into_any()
    }
}

pub(crate) fn row_width(glyphs: &[Glyph], size: f32) -> f32 {
    glyphs.iter().map(|glyph| glyph.width(size)).sum()
}
